"""Aces Up solitaire."""
