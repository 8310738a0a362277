@ladder
Feature: The players' names
  A name has to fit over its pole, and to mean one person.

  @L-03 @kata
  Rule: A name has 1 to 5 characters
    이름은 한 글자에서 다섯 글자까지다.

    Scenario Outline: With "<names>", the game <verdict>
      When the names are "<names>"
      Then the game <verdict>

      Examples:
        | names              | verdict          |
        | a,bob,james        | draws the ladder |
        | ann,bob,가나다라마 | draws the ladder |
        | ann,bob,joseph     | refuses          |
        | ann,,bob           | refuses          |

  @L-04 @kata
  Rule: Names and results may hold spaces and any special character but the comma
    이름과 결과에는 띄어쓰기도, 쉼표만 아니면 어떤 기호도 넣을 수 있다.

    Scenario: In names
      When the names are "a b,#1!,:-)"
      Then "a b" stands above the ladder
      And "#1!" stands above the ladder

    Scenario: In results
      When 3 players play for "1 +1,$5,50%"
      Then "1 +1" stands below the ladder
      And "50%" stands below the ladder

  @L-05 @kata
  Rule: There are 2 to 100 players
    참여자는 두 명부터 백 명까지 받는다.

    Scenario Outline: With <count> taking part, the game <verdict>
      When there are <count> names
      Then the game <verdict>

      Examples:
        | count | verdict          |
        | 1     | refuses          |
        | 2     | draws the ladder |
        | 100   | draws the ladder |
        | 101   | refuses          |

  @L-06 @kata
  Rule: No name stands twice
    같은 이름을 두 사람이 쓸 수는 없다.

    Scenario: Two players called ann
      When the names are "ann,bob,ann"
      Then the game refuses

    Scenario: Names that only begin alike
      When the names are "ann,anna,bob"
      Then the game draws the ladder

  @L-07 @kata
  Rule: No player is named all
    all은 전체 결과를 부르는 말이라 이름으로는 쓸 수 없다.

    Scenario Outline: With "<names>", the game <verdict>
      When the names are "<names>"
      Then the game <verdict>

      Examples:
        | names        | verdict          |
        | ann,all,bob  | refuses          |
        | ann,All,ally | draws the ladder |

    Scenario: Asking for All is asking for one player
      When the names are "ann,All,bob"
      Then the game draws the ladder
      When the player asks for the result of "All"
      Then the other players' results stay hidden

    Scenario: A result may be all
      When 3 players play for "all,half,none"
      Then the game draws the ladder
