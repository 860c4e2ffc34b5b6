### La recherche de mots, le dictionnaire d'un serveur et ses listes pour le quiz.

word-while-playing = Pas de recherche de mots pendant que tu joues ici. Redemande après la partie.
word-removed = { $word } n'est pas valable ici : ce serveur l'a retiré.
word-unknown = { $word } n'est pas valable ici.
word-added = { $word } est valable ici : ce serveur l'a ajouté. Ailleurs, il est rare ou inconnu.
word-very-common = { $word } est valable ici, et très courant.
word-common = { $word } est valable ici, et courant.
word-uncommon = { $word } est valable ici, mais peu courant.
word-rare = { $word } est valable ici, mais rare.
word-on-wiktionary = { $word } sur le Wiktionnaire
not-a-word = Ce n'est pas un mot : { $cause }. Réessaie.

cause-no-letters = il n'y a aucune lettre
cause-non-letter = il y a autre chose que les lettres de A à Z, accentuées ou non
cause-too-many-letters = il y a plus de { $most } lettres
cause-on-line = ligne { $number }, « { $text } » : { $cause }
cause-in-entry = entrée { $number }, « { $text } » : { $cause }
cause-and = { $first } ; { $next }
cause-character = elle contient « { $character } » ({ $code }), donc retape-la sans cela
cause-in-both = { $word } figure à la fois parmi les mots bien écrits et mal écrits
cause-reversed = la correction vient en premier
cause-too-many-words = elle contient plus de { $most } mots
cause-too-many-misspellings = { $word } a plus de { $most } versions mal écrites
cause-blocked = elle contient un mot qui n'est jamais affiché
cause-several = elle contient plusieurs entrées, donc mets-en une par ligne
cause-not-misspelled = elle n'a pas de faute, et une correction s'écrit faux=juste
cause-unalike = ses deux côtés sont trop différents pour être une faute et sa correction
cause-unclosed-quote = un guillemet s'y ouvre sans se refermer
cause-not-text = ce n'est pas du texte valide ; enregistre-la en CSV ou en texte brut, en UTF-8
cause-empty = elle est vide
cause-columns = rien n'indique quelle colonne utiliser : { $columns }
cause-columns-unalike = ses colonnes sont trop différentes pour être des fautes et leurs corrections : { $columns }
cause-head-a-column = mets une entrée par ligne, ou intitule la bonne colonne « mot »
cause-head-two-columns = écris chacune comme faux=juste, ou intitule les colonnes « faux » et « juste »
cause-choose-a-column = ou donne son numéro à { $option }
cause-no-such-column = elle n'a pas de colonne « { $name } » contenant des mots

dictionary-card = Le dictionnaire de ce serveur
dictionary-unchanged = Rien n'a été changé, car je ne peux pas utiliser cette liste : { $cause }.
dictionary-full = Ça ferait { $changes } modifications, et un serveur a droit à 5 000. Rien n'a été modifié. Fais de la place avec `/dictionary reset`.
dictionary-added = { $count ->
    [one] Mot ajouté : { $words }.
   *[other] Mots ajoutés : { $words }.
}
dictionary-removed = { $count ->
    [one] Mot retiré : { $words }.
   *[other] Mots retirés : { $words }.
}
dictionary-reset = { $count ->
    [one] Mot réinitialisé : { $words }.
   *[other] Mots réinitialisés : { $words }.
}
dictionary-games-keep = Les parties en cours gardent leur dictionnaire de départ.
dictionary-already-listed = Déjà dans la liste : { $words }.
dictionary-not-listed = { $count ->
    [one] Déjà absent de la liste : { $words }.
   *[other] Déjà absents de la liste : { $words }.
}
dictionary-never-changed = { $count ->
    [one] Jamais modifié : { $words }.
   *[other] Jamais modifiés : { $words }.
}
dictionary-added-heading = Ajouts
dictionary-removed-heading = Retraits
dictionary-changes = { $count ->
    [one] { $count } modification, sur 5 000 au maximum.
   *[other] { $count } modifications, sur 5 000 au maximum.
}

wordlist-card = Liste de mots
wordlist-overview-card = Les listes de mots de ce serveur
wordlist-size = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}
wordlist-saved = Liste **{ $name }** enregistrée : { $size }.
wordlist-replaced = Liste **{ $name }** remplacée : { $size }.
wordlist-shown = **{ $name }** : { $size }.
wordlist-how-to-use = Pour en faire un quiz, choisis-la dans l'option `list` de `/spelling start`.
wordlist-as-read = Les mots, tels que je les ai lus : { $words }
wordlist-is-private = 🔒 Elle est privée : seuls les modérateurs peuvent la voir, la lancer ou s'y entraîner, et un score n'est montré qu'à eux et à l'élève.
wordlist-rest-in-file = La suite est dans le fichier.
wordlist-deleted = **{ $name }** a été supprimée, avec ses résultats.
wordlist-none = Ce serveur n'a pas encore de liste. Crées-en une avec `/wordlist save`.
wordlist-count = { $count ->
    [one] { $count } liste, sur { $most } au maximum.
   *[other] { $count } listes, sur { $most } au maximum.
}
wordlist-no-room = Un serveur a droit à { $most } listes, donc celle-ci n'a pas été enregistrée. Fais de la place avec `/wordlist delete`.
wordlist-unknown = Ce serveur n'a pas de liste nommée **{ $name }**. Avec la permission Gérer les messages, on peut en créer une par `/wordlist save`.
wordlist-bad-name = Le nom d'une liste compte de 1 à { $most } caractères.
wordlist-not-saved = Cette liste n'a pas été enregistrée : { $cause }.
wordlist-lines-form = Les mots
wordlist-lines-placeholder = Un mot ou une expression par ligne. Tu peux coller depuis un document ou un tableur.
wordlist-words-or-file = Donne soit `words`, soit `file`.
wordlist-file-too-large = Ce fichier dépasse la limite de { $most } Kio.
wordlist-file-not-fetched = Discord ne m'a pas transmis ce fichier, donc rien n'a été enregistré. Réessaie.
wordlist-skipped = Ignoré en tant que titre : { $lines }.
wordlist-misspelled = ⚠️ Ces mots semblent mal écrits. Corrige-les avant de les faire travailler : { $words }
wordlist-capitals-ignored = Les majuscules ne comptent pas. Pour qu'elles comptent, enregistre la liste avec `capitals:True`.
wordlist-always-right = Je n'ai pas pu inventer de faute pour ces mots. Ils seront toujours affichés bien écrits, sauf si tu en ajoutes une sous la forme faux=juste : { $words }
wordlist-unlisted = Ces mots ne sont pas dans le dictionnaire, vérifie-les : { $words }
wordlist-unlisted-names = Ces mots ne sont pas dans le dictionnaire, ce qui est normal pour des noms propres : { $words }
wordlist-real-misspellings = Ces fautes sont de vrais mots, mais compteront comme des erreurs : { $words }
