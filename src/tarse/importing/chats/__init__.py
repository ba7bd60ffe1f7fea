"""Exports of group chats: the results in them, and nothing else of what anybody wrote."""
