Feature: The command line
  dari follows the usual conventions of a command-line program.

  @C-05 @house
  Rule: A seed makes a game repeatable, and without one every game is a new one
    --seed가 같으면 어디서나 같은 판이 나오고, 주지 않으면 매번 새 판이 나온다.

    Scenario Outline: <first> and then <second>
      Given the input "20", "20", "Q"
      When the player runs "dari numbered <first>"
      And the player runs "dari numbered <second>"
      Then the two outputs are <alike>

      Examples:
        | first       | second                    | alike     |
        | --seed 가   | --seed 가                 | the same  |
        | --seed 가   | --seed ' \u1100\u1161 '   | the same  |
        | --seed 가   | --seed 나                 | different |
        | --plain     | --plain                   | different |

    Scenario: An empty seed
      When the player runs "dari numbered --seed ' '"
      Then the usage is refused, naming "seed"

  @C-06 @house
  Rule: The console is Korean unless English is asked for
    로캘과 상관없이 한국어로 말하고, --lang en이나 DARI_LANG=en을 주면 영어로 말한다.

    Scenario Outline: <variable> and "<command>"
      Given the environment has <variable>
      When the player runs "<command>"
      Then the output has "<words>"

      Examples:
        | variable           | command               | words                           |
        | LC_ALL=en_US.UTF-8 | dari bridge           | 다리의 길이를 입력해주세요.     |
        | DARI_LANG=en       | dari bridge           | Enter the length of the bridge. |
        | DARI_LANG=en       | dari bridge --lang ko | 다리의 길이를 입력해주세요.     |
        | DARI_LANG=ko       | dari bridge --help    | only one of them holds          |

    Scenario: The keys, all and [ERROR] stay as they are
      Given the input "ann", "ann,bob", "tea,", "1", "all"
      When the player runs "dari ladder --lang en --seed 2"
      Then the output is:
        """
        Enter the players' names. (separate them with commas)
        [ERROR] The number of names is 1. Names differ and have up to 5 characters; enter 2 to 100 of them.
        Enter the players' names. (separate them with commas)

        Enter the results. (separate them with commas)

        How many rows high is the ladder?

        The ladder

          ann   bob
            |-----|
          tea

        Whose result would you like to see?

        Result
        ann :
        bob : tea
        """

  @C-08 @house
  Rule: Wrong usage, Ctrl-C and a failed write each end the program with their own exit status
    잘못된 옵션은 2, Ctrl-C는 130, 출력 실패는 1로 끝나며, 파이프가 닫히면 말없이 멈춘다.

    Scenario Outline: <command>
      When the player runs "<command>"
      Then the usage is refused, naming "<cause>"

      Examples:
        | command               | cause   |
        | dari bridge --steps   | --steps |
        | dari bridge --lang fr | 'fr'    |
        | dari bridge now       | now     |
        | dari laddr            | ladder  |

    Scenario: With no command, dari shows what there is to play
      When the player runs "dari"
      Then the output has "bridge"
      And the output has "numbered"
      And the output has "ladder"
      And the exit status is 0

    Scenario Outline: "<command>" cannot write
      Given an output that cannot be written to
      When the player runs "<command>"
      Then the command is refused, naming "출력하지 못했습니다"

      Examples:
        | command     |
        | dari bridge |
        | dari --help |

    @process @unix
    Scenario: Ctrl-C at a prompt
      When the player starts "dari bridge" and presses Ctrl-C
      Then the exit status is 130
      And nothing is on standard error

    @process
    Scenario: The reader of a long ladder goes away
      Given the input "100", "10000", "Q"
      When the player runs "dari numbered" into a pipe that closes after one line
      Then nothing is on standard error
