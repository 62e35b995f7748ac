"""The bundled games. Each imports only the core."""
