"""Commands and configuration: the only place that wires the parts together."""

import os

# The pictures that are worked on are small, so these libraries' threads would spend more time waiting for
# work, at full power, than doing it. They read this when they are first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
