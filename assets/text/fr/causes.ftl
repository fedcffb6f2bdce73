### Why a file, a link or a connection failed. Each ends a sentence that says what was tried.

cause-NotFound = ce fichier ou ce dossier n'existe pas
cause-PermissionDenied = le système en refuse la permission
cause-IsADirectory = c'est un dossier
cause-NotADirectory = un fichier se trouve à la place d'un dossier
cause-StorageFull = le disque est plein
cause-ReadOnlyFilesystem = le disque est en lecture seule
cause-AddrInUse = un autre programme utilise ce port
cause-not-a-game-file = ce n'est pas un fichier de partie de Far Acre
cause-newer = il vient d'une version plus récente de Far Acre
cause-truncated = il est tronqué à l'octet { $byte }
cause-corrupt = il est endommagé à l'octet { $byte }
cause-altered = il a été modifié, ou ses coups ne suivent pas les règles
cause-bad-archive = ce n'est pas un fichier zip, ou il est endommagé
cause-no-answer = rien ne répond à cette adresse
cause-bad-certificate = son certificat n'est pas reconnu
