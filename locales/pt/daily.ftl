daily-choose-page =
    Os enigmas de hoje. **Word Wars**: tire o máximo de onze consoantes e tente chegar ao par.
    {"**"}GHOST**: ache a única letra que vence.
daily-game-description = Qual enigma
puzzle-card = Word Wars do dia, { $date }
puzzle-heading = Word Wars do dia
puzzle-lead = Você tem { $score }, e o par é { $par }. Consoantes restantes:
puzzle-vowels = As vogais são livres: { $letters }
puzzle-task = Jogue até cinco palavras. Cada uma vale um ponto por letra, e depois suas consoantes se gastam. Vale repetir letras na mesma palavra. Planeje: a palavra mais longa não é o melhor começo. O par, { $par }, é o máximo possível com palavras conhecidas. Você tem uma tentativa, e nenhuma palavra pode ser desfeita.
puzzle-words-left = { $count ->
    [one] Você ainda pode jogar { $count } palavra.
   *[other] Você ainda pode jogar { $count } palavras.
}
puzzle-stop-label = Terminei
puzzle-under-par = Você fez { $score }, e o par é { $par }.
puzzle-at-par = Você chegou ao par: { $par }!
puzzle-over-par = Você fez { $score } e superou o par de { $par }!
puzzle-par-words = Um jeito de chegar ao par: { $words }
puzzle-share-lists = Se você não veio por **{ post-play-label }**, só aparece aqui depois de tocar em **{ daily-share-label }**.
puzzle-shared = Word Wars do dia, { $date }: { $name } fez { $score }, e o par é { $par }.
puzzle-count = { $count ->
    [one] { $count } enigma
   *[other] { $count } enigmas
}
stats-at-par = { $count } no par ou acima

post-lead = O enigma de hoje chegou. Toque em **{ post-play-label }**. Suas palavras ficam em segredo até o resumo de amanhã.
post-is-up = O enigma de hoje chegou: { $link }
post-play-label = Jogar
post-be-first = Ninguém jogou ainda.
post-crown = 👑 A coroa vai para { $names }, com { $score } e um par de { $par }.
post-others = mais { $count }
post-recap-card = Resumo de { $date }
post-best-word = {"**"}{ $word }**, de { $name }
post-nobody-played = Ninguém jogou.
post-streak = { $count ->
    [one] 🔥 Sequência do servidor: { $count } dia.
   *[other] 🔥 Sequência do servidor: { $count } dias.
}
post-week-card = Semana de { $date }
post-champion = 🏆 Quem venceu a semana: { $names }
post-lapsed = Ninguém jogou o enigma do dia por uma semana, então parei de publicar. Quem tem a permissão Gerenciar servidor pode retomar com `/schedule daily`.

ping-me-label = Me avise
ping-me-on = Seus avisos estão ligados neste servidor: para o enigma do dia, uma noite de jogos agendada e, no máximo a cada quatro horas, uma sala aberta. Toque de novo em **{ ping-me-label }** para desligar.
ping-me-off = Seus avisos estão desligados neste servidor.
ping-me-not-allowed = Seus avisos estão ligados, mas você não vai receber nenhum até o servidor permitir avisos em `/settings`.
night-is-open = Uma noite de jogos está juntando gente aqui: { $link }

schedule-description = Um enigma diário ou uma noite de jogos semanal
schedule-daily-description = Publicar o enigma neste canal todo dia, a partir de agora
schedule-night-description = Abrir toda semana neste canal a inscrição para uma noite de jogos
schedule-show-description = Ver ou cancelar o que está agendado
schedule-day-description = O dia da semana
schedule-hour-description = A hora, de 0 a 23
schedule-timezone-description = Seu fuso horário, pelo nome em inglês da cidade, como São Paulo ou Lisbon
schedule-unknown-zone = Não conheço o fuso { $zone }. Cada um leva o nome em inglês de uma cidade, como Europe/Lisbon. Digite o começo e escolha uma sugestão.
schedule-daily = O enigma do dia sai em { $channel } às { $time }. O próximo dia começa em { $next }.
schedule-night = A inscrição para a noite de jogos abre em { $channel } toda semana às { $time }; a próxima é em { $next }. A noite começa { $wait } depois.
schedule-none = Nada está agendado. Use `/schedule daily` ou `/schedule night`.
schedule-cancel-daily-label = Cancelar o enigma do dia
schedule-cancel-night-label = Cancelar a noite semanal
monday-choice = segunda-feira
tuesday-choice = terça-feira
wednesday-choice = quarta-feira
thursday-choice = quinta-feira
friday-choice = sexta-feira
saturday-choice = sábado
sunday-choice = domingo
