"""Booklets, zines and handouts: Markdown becomes blocks, and blocks become a PDF, a web page or clean Markdown."""
