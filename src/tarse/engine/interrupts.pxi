# What ends a long call from outside: a signal handler, or the caller's cancel flag.

from cpython.ref cimport PyObject, Py_XDECREF

from tarse.calls.cancel import check_cancelled


cdef extern from "Python.h":
    # Declared as never raising, so that Cython leaves their exception set.
    int run_signal_handlers "PyErr_CheckSignals"()
    PyObject* call "PyObject_CallNoArgs"(object)


cdef double SECONDS_PER_CHECK = 0.02
cdef object cancel_check = check_cancelled


cdef bint interrupted() noexcept with gil:
    """For the calling thread only. If so, an exception is set: wind up, and then raise it."""
    if run_signal_handlers() < 0:
        return True
    cdef PyObject* result = call(cancel_check)
    Py_XDECREF(result)
    return result == NULL
