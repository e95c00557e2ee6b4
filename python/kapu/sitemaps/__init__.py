"""Reads sitemaps as a stream: XML, indexes, text, RSS and Atom, gzipped or not.

>>> entries = parse(b"https://example.com/a\\nhttps://example.com/b\\n")
>>> [entry.url for entry in entries]
['https://example.com/a', 'https://example.com/b']

`parse` reads one file, and `walk` goes through all the sitemaps of a site.
"""

from ._parse import Entries, parse
from ._values import Entry, Fault, SitemapError, SitemapWarning
from ._walk import Walk, walk

__all__ = ["Entries", "Entry", "Fault", "SitemapError", "SitemapWarning", "Walk", "parse", "walk"]

# Tracebacks and pickles name the classes by this, so the private modules are free to change.
for _class in (Entries, Entry, Fault, SitemapError, SitemapWarning, Walk):
    _class.__module__ = __name__
