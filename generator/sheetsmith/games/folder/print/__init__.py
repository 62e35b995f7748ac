"""What a described game prints: its sheet, the tables of its books, and its aids for a kit."""
