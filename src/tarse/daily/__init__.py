"""The daily job: finding each day's best openers, storing them, and keeping them current."""
