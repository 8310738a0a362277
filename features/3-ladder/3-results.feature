@ladder
Feature: The results
  Something waits at the foot of every pole, and it has to be worth playing for.

  @L-08 @kata
  Rule: A result has at most 5 characters, and may be blank
    결과는 다섯 글자까지 쓸 수 있고, 비워 두어도 된다.

    Scenario Outline: With "<results>", the game <verdict>
      When 3 players play for "<results>"
      Then the game <verdict>

      Examples:
        | results        | verdict          |
        | 100,200,50000  | draws the ladder |
        | 100,200,500000 | refuses          |
        | 100, ,300      | draws the ladder |

  @L-09 @kata
  Rule: There are as many results as players
    결과는 한 사람에 하나씩, 남지도 모자라지도 않게 적는다.

    Scenario Outline: With three players and "<results>", the game <verdict>
      When 3 players play for "<results>"
      Then the game <verdict>

      Examples:
        | results         | verdict          |
        | 100,200         | refuses          |
        | 100,200,300     | draws the ladder |
        | 100,200,300,400 | refuses          |

  @L-10 @kata
  Rule: Results may repeat, but not all be the same
    같은 결과가 여럿 있어도 되지만, 전부 같으면 탈 이유가 없으니 받지 않는다.

    Scenario Outline: With "<results>", the game <verdict>
      When 3 players play for "<results>"
      Then the game <verdict>

      Examples:
        | results     | verdict          |
        | 100,100,500 | draws the ladder |
        | 100,100,100 | refuses          |
