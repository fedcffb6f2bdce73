### Why a file, a link or a connection failed. Each ends a sentence that says what was tried.

cause-NotFound = there is no such file or folder
cause-PermissionDenied = the system denies permission
cause-IsADirectory = it is a folder
cause-NotADirectory = a file stands where a folder should be
cause-StorageFull = the disk is full
cause-ReadOnlyFilesystem = the disk is read-only
cause-AddrInUse = another program is using that port
cause-not-a-game-file = it is not a Far Acre game file
cause-newer = it was made by a newer Far Acre
cause-truncated = it is truncated at byte { $byte }
cause-corrupt = it is corrupt at byte { $byte }
cause-altered = it has been altered, or its moves don't follow the rules
cause-bad-archive = it is no zip file, or a damaged one
cause-no-answer = nothing answers at that address
cause-bad-certificate = its certificate isn't trusted
