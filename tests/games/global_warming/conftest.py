import pytest


@pytest.fixture(params=["dealt", "real", "pad"])
def any_way(request):
    return request.param


@pytest.fixture(params=["dealt", "real"])
def way(request):
    return request.param
