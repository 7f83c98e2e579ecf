"""What can be done in a room. Each module adds its sections, commands and parts of the frame.

Importing a module here is all that it takes to join the protocol.
"""

from sobremesa.server.features import chat, claims, ledger, matches, notebook, people, play, table

__all__ = ["chat", "claims", "ledger", "matches", "notebook", "people", "play", "table"]
