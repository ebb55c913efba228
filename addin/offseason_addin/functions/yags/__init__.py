"""YAGS

These functions cover study, teachers, books and attributes in Samuel Penn's game.
"""
