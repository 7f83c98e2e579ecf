"""`python -m sobremesa` is the `sobremesa` command."""

from sobremesa.cli import main

if __name__ == "__main__":
    main()
