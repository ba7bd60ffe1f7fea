"""Results as HTML: a tree's page, and what a notebook shows.

A result imports its module here only when it is drawn. These modules name the results' types by
the public library, and only for the type checker.
"""
