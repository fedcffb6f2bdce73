### Why a file, a link or a connection failed. Each ends a sentence that says what was tried.

cause-NotFound = diese Datei oder diesen Ordner gibt es nicht
cause-PermissionDenied = das System verweigert den Zugriff
cause-IsADirectory = es ist ein Ordner
cause-NotADirectory = eine Datei steht dort, wo ein Ordner sein müsste
cause-StorageFull = der Datenträger ist voll
cause-ReadOnlyFilesystem = der Datenträger ist schreibgeschützt
cause-AddrInUse = ein anderes Programm benutzt diesen Port
cause-not-a-game-file = es ist keine Spieldatei von Far Acre
cause-newer = sie stammt von einem neueren Far Acre
cause-truncated = sie bricht bei Byte { $byte } ab
cause-corrupt = sie ist bei Byte { $byte } beschädigt
cause-altered = sie wurde verändert, oder ihre Züge folgen nicht den Regeln
cause-bad-archive = es ist keine Zip-Datei, oder sie ist beschädigt
cause-no-answer = unter dieser Adresse antwortet nichts
cause-bad-certificate = seinem Zertifikat wird nicht vertraut
