# About, in Settings. Each line of a text is a paragraph.

# The site’s privacy page is made from these two, so they take no variable.
privacy = Privacidade
privacy-text =
    O jogo não coleta nenhum dado. Não tem cadastro, anúncios nem rastreamento.
    Suas partidas, seus resultados, suas configurações e os nomes que você digitar ficam no seu dispositivo. Só saem dele se você os exportar ou compartilhar, ou no backup do próprio dispositivo, se estiver ativado.
    Um link que você compartilha contém o desafio, seus saltos, tempo e tentativas, se teve ajuda, seu nome, se informou, e um identificador aleatório, igual em todos os seus links. Ele só vai aonde você o enviar, nunca ao servidor do site.
    O app instalado não usa a internet. A versão web apenas baixa os próprios arquivos do site do jogo, cujo servidor pode registrar seu endereço IP, como acontece em qualquer página. Ela não usa cookies.
    Para apagar tudo, apague os dados do app, ou os dados do site no seu navegador.
credits = Créditos
credits-text =
    A solução da cruz em 18 jogadas é de Ernest Bergholt, de 1912. Em 1964, John Beasley provou que não existe outra mais curta.
    Os cálculos do jogo são conferidos com os números publicados por George Bell e na On-Line Encyclopedia of Integer Sequences, e com o jogo Pegs, de Simon Tatham.
    As figuras clássicas da coleção são tradicionais.
licence = Licença
licence-text =
    © 2026 Os autores do Marble Solitaire.
    Este é um software livre, sem garantia. Você pode usá-lo, modificá-lo e compartilhá-lo sob a licença MIT ou a licença Apache 2.0, como preferir. As duas estão entre os textos abaixo.
notices = Textos das licenças
notices-text =
    O jogo é feito com os softwares livres abaixo. Nem todos estão em todas as edições. O código-fonte de cada biblioteca Rust está no registro público do Rust, sob o nome dela.
