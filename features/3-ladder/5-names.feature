@ladder
Feature: The players' names
  A name has to fit over its pole, and to mean one person.

  @L-03 @kata
  Rule: A name has 1 to 5 characters
    이름은 한 글자에서 다섯 글자까지다.

    Scenario Outline: With "<names>", the game <goes on>
      Given the game has started
      When the player answers "<names>"
      Then the game <goes on>

      Examples:
        | names                | goes on                               |
        | a,bob,james          | asks for the results                  |
        | ann,bob,가나다라마   | asks for the results                  |
        | joseph,ann,bob       | refuses, and asks for the names again |
        | ann,bob,가나다라마바 | refuses, and asks for the names again |
        | ann,,bob             | refuses, and asks for the names again |
        | ann, ,bob            | refuses, and asks for the names again |

  @L-04 @kata
  Rule: Names and results may hold spaces and any special character but the comma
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

    Scenario Outline: With <count> taking part, the game <goes on>
      Given the game has started
      When the player enters <count> names
      Then the game <goes on>

      Examples:
        | count | goes on                               |
        | 1     | refuses, and asks for the names again |
        | 2     | asks for the results                  |
        | 100   | asks for the results                  |
        | 101   | refuses, and asks for the names again |

  @L-06 @kata
  Rule: No name stands twice
    같은 이름을 두 사람이 쓸 수는 없다.

    Scenario Outline: With "<names>", the game <goes on>
      Given the game has started
      When the player answers "<names>"
      Then the game <goes on>

      Examples:
        | names        | goes on                               |
        | ann,bob,ann  | refuses, and asks for the names again |
        | ann,bob,bob  | refuses, and asks for the names again |
        | ann,anna,bob | asks for the results                  |

  @L-07 @kata
  Rule: No player is named all
    all은 전체 결과를 부르는 말이라 이름으로는 쓸 수 없다.

    Scenario Outline: With "<names>", the game <goes on>
      Given the game has started
      When the player answers "<names>"
      Then the game <goes on>

      Examples:
        | names        | goes on                               |
        | ann,all,bob  | refuses, and asks for the names again |
        | ann,All,ally | asks for the results                  |

    Scenario: All is one player, and all may be a result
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
