### Botões, listas, nomes e erros comuns a várias mensagens.

join-label = Entrar
leave-label = Sair
begin-label = Começar
rules-label = Regras
accept-invitation-label = Aceitar
decline-label = Recusar
accept-word-label = Vale
reject-label = Não vale
more-label = Mais
hint-label = Dica
back-label = Voltar
rematch-label = Revanche
review-label = Análise
previous-label = Anterior
next-label = Próxima
add-to-dictionary-label = Incluir no dicionário: { $word }
word-field-form = Sua palavra

list-and = { $others } e { $last }
list-or = { $others } ou { $last }
more-words = mais { $count }
other-people = mais { $count }
and-more = e mais { $count }
points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
and-a-half = { $whole },5
seconds = { $count ->
    [0] { $count } segundos
    [one] { $count } segundo
   *[other] { $count } segundos
}
minutes = { $count ->
    [0] { $count } minutos
    [one] { $count } minuto
   *[other] { $count } minutos
}
hours = { $count ->
    [0] { $count } horas
    [one] { $count } hora
   *[other] { $count } horas
}

computer-name = { $number ->
    [1] Computador ({ $level })
   *[other] Computador { $number } ({ $level })
}
level-easy = fácil
level-medium = médio
level-hard = difícil
level-perfect = perfeito
erased-name = Alguém que já jogou
unknown-name = Essa pessoa
has-left = saiu
has-timed-out = estourou o tempo
winners = { $count ->
    [one] { $names } venceu!
   *[other] { $names } venceram!
}

unknown-request = Não conheço esse comando ou controle. Tente `/help`.
unknown-game = Não conheço esse jogo.
number-out-of-range = `{ $option }` vai de { $least } a { $most }.
unknown-choice = `{ $option }` aceita { $values }.
only-in-server = Isso só funciona em um servidor.
needs-manage-server = Só quem tem a permissão Gerenciar servidor pode fazer isso.
needs-manage-messages = Só quem tem a permissão Gerenciar mensagens pode fazer isso.
database-unreachable = Não consigo acessar meu banco de dados agora. Tente de novo daqui a pouco.
not-saved = Não deu para salvar: meu banco de dados está com problemas. Nada mudou. Tente de novo daqui a pouco.
too-busy = Não estou dando conta agora, então isso não valeu. Tente de novo daqui a pouco.
done-late = Pronto. Desculpe a demora.
form-too-late = Demorou demais para abrir. Toque de novo, por favor.
board-rejected = Isso valeu, mas o Discord não quis mostrar do jeito que foi escrito.
apology = Desculpe, algo deu errado aqui do meu lado.
game-broke = Desculpe, a partida deu erro e terminou sem resultado. O canal está livre para outra.
thread-is-private = Não consigo ver este tópico privado, então não conseguiria marcar o tempo de uma partida. Mencione { $bot } aqui para eu entrar e comece de novo.

unsolved-too-large = a lista é grande demais para calcular: as palavras dela têm mais de { $millions ->
    [one] { $millions } milhão
   *[other] { $millions } milhões
} de sequências de letras diferentes

permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-embed-links = Inserir links
permission-create-threads = Criar tópicos públicos
game-lacks-permissions = { $count ->
    [one] Não consigo abrir uma partida aqui sem a permissão { $permissions }. Quem gerencia o canal pode liberar.
   *[other] Não consigo abrir uma partida aqui sem as permissões { $permissions }. Quem gerencia o canal pode liberar.
}
night-lacks-permissions = { $count ->
    [one] Não consigo abrir uma noite de jogos aqui sem a permissão { $permissions }. Quem gerencia o canal pode liberar.
   *[other] Não consigo abrir uma noite de jogos aqui sem as permissões { $permissions }. Quem gerencia o canal pode liberar.
}
bot-is-absent = Preciso estar neste servidor para abrir partidas aqui. Quem tem a permissão Gerenciar servidor pode [me convidar](<{ $link }>). Nas mensagens diretas, dá para jogar sem isso.
wrong-channel = Neste servidor, só dá para começar partidas em { $channels }.
