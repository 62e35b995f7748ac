import pytest

from kit_support import KIT, make_bigfoot, make_fsl


@pytest.fixture
def again(run):
    """Updates the kit, and gives what was said."""
    return lambda *args, **how: run("kit", *(args or [KIT]), **how).stderr


@pytest.fixture
def kit(again, made_once):
    made_once(make_fsl, again)
    return again


@pytest.fixture
def bigfoot(again, made_once):
    made_once(make_bigfoot, again)
    return again
