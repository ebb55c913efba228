"""Ars Magica

These functions cover scores, seasons, books, aging, packages and the laboratory in the 5th edition.
"""
