"""Replies that the engine gives at build time, from which a first visit plays until Python is up.

`walk` sends a `visit` every input that `cover` names, and keeps each reply as a difference
(`patches`). `books` runs that as a step of the build. static/js/bridge/book.js reads the result.
"""
