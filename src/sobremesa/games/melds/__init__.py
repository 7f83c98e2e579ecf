"""What Carioca and Rummy share: hands from two packs, melds, their notation, and the turn."""
