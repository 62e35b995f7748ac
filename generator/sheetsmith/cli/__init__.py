"""The command line: the only part that prints, prompts and exits.

Each command is a module with a `command`, which parses its arguments, calls a workflow and shows the result.
"""

import codecs
import gc
import signal
import sys
import warnings
from importlib import import_module
from typing import Any

import click

from ..core.problems import Place, Problem, SheetsmithError, printable
from ..core.words import way_out
from ..version import __version__
from .console import guarded_streams, show
from .paths import without_lock_files

SECTIONS = {
    "Without a terminal": ("studio",),
    "Characters": ("new", "check", "sheet", "blank", "odds"),
    "Game night": ("kit", "columns", "pregen", "convert", "booklet", "handout"),
    "Campaigns": ("advance", "diff", "fields"),
    "Make it yours": ("new-game", "rules", "templates", "examples", "schema", "completion"),
}
COMMANDS = [name for names in SECTIONS.values() for name in names]
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


class _Commands(click.Group):
    """Imports a command only when it is run, and turns the user's problems into exit code 1 and wrong calls into 2."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args and not ctx.resilient_parsing:
            from .first_steps import for_nothing

            click.echo(for_nothing(), err=True)
            ctx.exit(2)
        return super().parse_args(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            # It loads the file readers, which --version does without.
            from .first_steps import for_file

            if advice := for_file(cmd_name, COMMANDS):
                click.echo(advice, err=True)
                ctx.exit(2)
            ctx.fail(f'There is no command "{cmd_name}". {way_out(cmd_name, COMMANDS)}')
        command: click.Command = import_module(f".{cmd_name.replace('-', '_')}", __name__).command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, arguments = super().resolve_command(ctx, args)
        return name, command, without_lock_files(arguments)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in SECTIONS.items():
            with formatter.section(title):
                commands = ((name, self.get_command(ctx, name)) for name in names)
                formatter.write_dl([(f"{name:10}", c.get_short_help_str(64)) for name, c in commands if c])

    def invoke(self, ctx: click.Context) -> Any:
        # --version starts sooner without it.
        from ..workflows.options import OptionError

        try:
            return super().invoke(ctx)
        except SheetsmithError as error:
            show(error.problems)
            ctx.exit(1)
        except OptionError as error:
            raise _printable(self._usage_error(ctx, str(error), error.option)) from None
        except click.UsageError as error:
            raise _printable(error) from None

    def _usage_error(self, ctx: click.Context, message: str, option: str) -> click.UsageError:
        """A workflow's refusal of its options, with the usage of the command that gave them."""
        name = ctx.invoked_subcommand or ""
        own = click.Context(self.get_command(ctx, name) or self, parent=ctx, info_name=name)
        if not option:
            return click.UsageError(message, own)
        flag = "-o" if option == "output" else f"--{option}"
        return click.BadParameter(message, own, param_hint=f"'{flag}'")


def _printable(error: click.UsageError) -> click.UsageError:
    """The streams cannot tell a line break in a file's name from one of ours, so it is spelled out here."""
    if printable(error.message) == error.message:
        return error
    return click.UsageError(printable(error.format_message()), error.ctx)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="""\b
Examples:
  sheetsmith new bigfoot -o hero.yaml          start a character, then edit the file
  sheetsmith sheet hero.yaml                   check it and make its sheet
  sheetsmith kit roster.xlsx                   everything to print for a spreadsheet of players
  sheetsmith kit fsl --tables 1 --seats 4      the same, with ready-made characters""",
)
@click.version_option(__version__, prog_name="sheetsmith")
def cli() -> None:
    """Character sheets, pregens and rules booklets for Bigfoot, FSL or your game."""


def main() -> None:
    """Run the command line as a program."""
    # Being stopped from outside should clear up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A run makes many objects and frees few, so garbage collection only costs time, during it and at exit.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Pillow warns of flaws in a picture's tags, which a portrait does not need.
    warnings.filterwarnings("ignore", module=r"PIL\.")
    with guarded_streams():
        try:
            # click would expand every argument, names and stories too. `options.PATH` expands the paths.
            # `styled` decides on colour. Left to decide, click would cut what looks like a style out of a file's name.
            cli(prog_name="sheetsmith", windows_expand_args=False, color=True)
        except UnicodeEncodeError as error:
            show([_encoding_problem(error)])
            sys.exit(1)
        finally:
            gc.freeze()


def _encoding_problem(error: UnicodeEncodeError) -> Problem:
    """The problem of text that does not suit the system's encoding. Any other cause is a bug, and is raised again."""
    text, encoding = error.object, sys.getfilesystemencoding()
    way = "Use a UTF-8 locale, or set PYTHONUTF8=1."
    if any("\udc80" <= letter <= "\udcff" for letter in text[error.start : error.end]):
        way = "Type it afresh, or rename the file." if encoding == "utf-8" else way
        return Problem(
            Place(), f"An argument or a file's name is not text in this system's encoding ({encoding}). {way}"
        )
    if encoding != "utf-8" and codecs.lookup(error.encoding).name in (codecs.lookup(encoding).name, "charmap"):
        return Problem(Place(text), f"File names in this system's encoding ({encoding}) cannot hold this one. {way}")
    raise error
