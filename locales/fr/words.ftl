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
cause-bad-entry = { $fault ->
   *[not-a-word] l'entrée { $position }, « { $text } », n'est pas un mot : { $cause }
    [not-misspelled] l'entrée { $position }, « { $text } », n'a pas de faute qui diffère de sa correction
    [reversed] l'entrée { $position }, « { $text } », donne la correction en premier
}
cause-bad-entry-of-list = { $fault ->
   *[not-a-word] l'entrée { $position } de la liste { $list }, « { $text } », n'est pas un mot : { $cause }
    [not-misspelled] l'entrée { $position } de la liste { $list }, « { $text } », n'a pas de faute qui diffère de sa correction
    [reversed] l'entrée { $position } de la liste { $list }, « { $text } », donne la correction en premier
}
cause-in-both = { $word } figure à la fois parmi les mots bien écrits et mal écrits
cause-reversed = la liste misspelled donne les corrections en premier ; mets chaque faute avant sa correction
cause-empty-list = la liste { $list } ne contient aucun mot
cause-no-words = elle ne contient aucun mot
cause-too-many-words = elle contient plus de { $most } mots
cause-too-many-misspellings = { $word } a plus de { $most } versions mal écrites
cause-blocked = elle contient { $word }, un mot qui n'est jamais affiché ; retire-le

dictionary-card = Le dictionnaire de ce serveur
dictionary-bad-entry = L'entrée { $position }, « { $text } », n'est pas un mot : { $cause }.
dictionary-more-bad-entries = { $count ->
    [one] Pareil pour { $count } autre.
   *[other] Pareil pour { $count } autres.
}
dictionary-unchanged = Rien n'a été modifié.
dictionary-no-words = Donne au moins un mot.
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
wordlist-rest-in-file = La suite est dans le fichier.
wordlist-deleted = Liste **{ $name }** supprimée.
wordlist-none = Ce serveur n'a pas encore de liste. Crées-en une avec `/wordlist save`.
wordlist-count = { $count ->
    [one] { $count } liste, sur { $most } au maximum.
   *[other] { $count } listes, sur { $most } au maximum.
}
wordlist-no-room = Un serveur a droit à { $most } listes, donc celle-ci n'a pas été enregistrée. Fais de la place avec `/wordlist delete`.
wordlist-unknown = Ce serveur n'a pas de liste nommée **{ $name }**. Avec la permission Gérer les messages, on peut en créer une par `/wordlist save`.
wordlist-bad-name = Le nom d'une liste compte de 1 à { $most } caractères.
wordlist-not-saved = Cette liste n'a pas été enregistrée : { $cause }.
wordlist-always-right = Je n'ai pas pu inventer de faute pour ces mots. Ils seront toujours affichés bien écrits, sauf si tu en ajoutes une sous la forme faux=juste : { $words }
wordlist-unlisted = Ces mots ne sont pas dans le dictionnaire, vérifie-les : { $words }
wordlist-unlisted-names = Ces mots ne sont pas dans le dictionnaire, ce qui est normal pour des noms propres : { $words }
wordlist-real-misspellings = Ces fautes sont de vrais mots, mais compteront comme des erreurs : { $words }
