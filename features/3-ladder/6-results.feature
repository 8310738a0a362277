@ladder
Feature: The results
  Something waits at the foot of every pole, and it has to be worth playing for.

  @L-08 @kata
  Rule: A result has at most 5 characters, and may be blank
    결과는 다섯 글자까지 쓸 수 있고, 비워 두어도 된다.

    Scenario Outline: With "<results>", the game <goes on>
      Given the players "ann,bob,cat"
      When the player answers "<results>"
      Then the game <goes on>

      Examples:
        | results            | goes on                                 |
        | 100,200,50000      | asks for the height                     |
        | 100,200,500000     | refuses, and asks for the results again |
        | 500000,200,300     | refuses, and asks for the results again |
        | 100,200,아메리카노 | asks for the height                     |
        | 100, ,300          | asks for the height                     |

  @L-09 @kata
  Rule: There are as many results as players
    결과는 한 사람에 하나씩, 남지도 모자라지도 않게 적는다.

    Scenario Outline: With "<results>", the game <goes on>
      Given the players "ann,bob,cat"
      When the player answers "<results>"
      Then the game <goes on>

      Examples:
        | results         | goes on                                 |
        | 100,200         | refuses, and asks for the results again |
        | 100,200,300     | asks for the height                     |
        | 100,200,300,400 | refuses, and asks for the results again |

  @L-10 @kata
  Rule: Results may repeat, but not all be the same
    같은 결과가 여럿 있어도 되지만, 전부 같으면 탈 이유가 없으니 받지 않는다.

    Scenario Outline: With "<results>", the game <goes on>
      Given the players "ann,bob,cat"
      When the player answers "<results>"
      Then the game <goes on>

      Examples:
        | results     | goes on                                 |
        | 100,100,500 | asks for the height                     |
        | 100,500,100 | asks for the height                     |
        | 500,100,100 | asks for the height                     |
        | 100,100,100 | refuses, and asks for the results again |
