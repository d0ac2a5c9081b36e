privacy = Privacidade
privacy-text =
    O jogo não coleta nada: sem cadastro, anúncios, rastreamento nem cookies.
    Seus dados ficam no aparelho, salvo exportação, compartilhamento ou backup do aparelho. Apague-os nas configurações.
    Um link compartilhado contém o desafio, seus saltos, tempo, tentativas e ajuda, seu nome, se informado, e um identificador aleatório comum aos seus links. O servidor nunca o recebe.
    O app instalado não usa a internet. A versão web só baixa seus arquivos, e o servidor pode registrar seu endereço IP.
credits = Créditos
credits-text =
    A solução em 18 jogadas é de Ernest Bergholt, provada mínima por John Beasley. As figuras clássicas são tradicionais.
    Cálculos conferidos com George Bell, a OEIS e Pegs, de Simon Tatham.
licence = Licença
licence-text =
    © 2026 Os autores do Marble Solitaire.
    Software livre sem garantia, sob licença MIT ou Apache 2.0, à escolha.
notices = Textos das licenças
notices-text =
    Software usado conforme a edição. O código das bibliotecas Rust está no registro público do Rust.
