@ladder
Feature: The players' names
  A name has to fit above its pole, and has to identify one player.

  @L-03 @kata
  Rule: A name has 1 to 5 characters
    이름은 한 글자에서 다섯 글자까지다.

    Scenario Outline: "<names>" is accepted
      Given the game has started
      When the player answers "<names>"
      Then the game asks for the results

      Examples:
        | names              |
        | a,bob,james        |
        | ann,bob,가나다라마 |

    Scenario Outline: "<names>" is refused
      Given the game has started
      When the player answers "<names>"
      Then the game refuses because <reason>
      And the game asks again for the names

      Examples:
        | names                | reason               |
        | joseph,ann,bob       | the name is too long |
        | ann,bob,가나다라마바 | the name is too long |
        | ann,,bob             | the name is empty    |

  @L-04 @kata
  Rule: Names and results may contain spaces and any special character except the comma
    이름과 결과에는 띄어쓰기도, 쉼표만 아니면 어떤 기호도 넣을 수 있다.

    Scenario: They are drawn as they were typed
      Given the players "a b,#1!,:-)" and the results "1 +1,$5,50%"
      When chance lays these rungs:
        """
        |-----|     |
        |     |-----|
        """
      Then the game shows:
        """
        사다리 결과

          a b   #1!   :-)
            |-----|     |
            |     |-----|
         1 +1    $5   50%
        """

  @L-05 @kata
  Rule: There are 2 to 100 players
    참여자는 두 명부터 백 명까지 받는다.

    Scenario Outline: A list of <count> is refused
      Given the game has started
      When the player enters <count> names
      Then the game refuses because the number of names is wrong
      And the game asks again for the names

      Examples:
        | count |
        | 1     |
        | 101   |

    Scenario Outline: A list of <count> is accepted
      Given the game has started
      When the player enters <count> names
      Then the game asks for the results

      Examples:
        | count |
        | 2     |
        | 100   |

  @L-06 @kata
  Rule: No name appears twice
    같은 이름을 두 사람이 쓸 수는 없다.

    Scenario Outline: "<names>" is refused
      Given the game has started
      When the player answers "<names>"
      Then the game refuses because the name appears twice
      And the game asks again for the names

      Examples:
        | names       |
        | ann,bob,ann |
        | ann,bob,bob |

    Scenario: One name may be the beginning of another
      Given the game has started
      When the player answers "ann,anna,bob"
      Then the game asks for the results

  @L-07 @kata
  Rule: No player is named "all"
    all은 전체 결과를 부르는 말이라 이름으로는 쓸 수 없다.

    Scenario: A player named "all"
      Given the game has started
      When the player answers "ann,all,bob"
      Then the game refuses because the name is reserved
      And the game asks again for the names

    Scenario: Names that only resemble it are accepted
      Given the game has started
      When the player answers "ann,All,ally"
      Then the game asks for the results

    Scenario: "All" is an ordinary player, and "all" may be a result
      Given the players "ann,All,bob" and the results "all,half,none"
      And chance lays these rungs:
        """
        |-----|     |
        |     |-----|
        """
      When the player asks for the result of "All"
      Then the game shows:
        """
        실행 결과
        all
        """
      And the game asks for a name to look up
