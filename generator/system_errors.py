"""The system's usual complaints, in words that can be translated."""

import errno

from generator.messages import Words, say
from generator.problems import InputError, Position, Problem

_REASONS = {
    errno.EACCES: say("Permission denied"),
    errno.EPERM: say("Operation not permitted"),
    errno.EBUSY: say("The file is in use"),
    errno.ENOSPC: say("No space left on device"),
    errno.EDQUOT: say("Disk quota exceeded"),
    errno.EFBIG: say("File too large"),
    errno.EROFS: say("Read-only file system"),
    errno.ENOENT: say("No such file or directory"),
    errno.ENOTDIR: say("Not a directory"),
    errno.EISDIR: say("Is a directory"),
    errno.EEXIST: say("File exists"),
    errno.ENAMETOOLONG: say("File name too long"),
    errno.ENOMEM: say("Out of memory"),
    errno.EIO: say("Input/output error"),
}


def reason_for(error: OSError) -> Words:
    return _REASONS.get(error.errno or 0) or say("{text}", text=error.strerror or error)


def system_problem(error: OSError) -> Problem:
    at = Position(str(error.filename or "dicepress"))
    if error.errno == errno.ENOMEM:
        return at.error("system-error", reason_for(error), say("free some memory, and try again"))
    return at.error("system-error", reason_for(error), say("check the name, its permissions and the free space"))


def problems_of(error: InputError | OSError) -> list[Problem]:
    return error.problems if isinstance(error, InputError) else [system_problem(error)]
