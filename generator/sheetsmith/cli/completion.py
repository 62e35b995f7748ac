"""sheetsmith completion"""

import click
from click.shell_completion import get_completion_class

from .console import print_data


@click.command(
    "completion",
    epilog="""\b
Examples:
  eval "$(sheetsmith completion bash)"      in ~/.bashrc
  eval "$(sheetsmith completion zsh)"       in ~/.zshrc
  sheetsmith completion fish | source       in ~/.config/fish/config.fish
  sheetsmith completion powershell | Out-String | Invoke-Expression""",
)
@click.argument("shell")
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print the script for Tab completion in a shell."""
    completer = get_completion_class(shell.lower())
    if completer is None:
        raise click.BadParameter(
            f'There is no completion for "{shell}". Use bash, zsh, fish or powershell.', param_hint="SHELL"
        )
    print_data(completer(ctx.find_root().command, {}, "sheetsmith", "_SHEETSMITH_COMPLETE").source() + "\n")
