import click

import qconvert
from qconvert.cli import options
from qconvert.cli.terminal import print_json, print_rows


@click.command(short_help="Say what a finding's code means, and its fix.")
@click.argument("code")
@options.as_json
def explain(code: str, as_json: bool) -> None:
    """Say what the CODE of a warning, an error or a verdict's reason means, and what to do."""
    found = qconvert.explain(code)
    if as_json:
        print_json(found.to_dict())
    else:
        print_rows([("code", found.code), ("means", found.meaning), ("fix", found.fix)])
