import pytest

from tests.games.klimato.tables import REAL, Table


@pytest.fixture(params=[[], REAL], ids=["dealt", "real"])
def table(request):
    return lambda *rows, **how: Table(request.param, rows, **how)
