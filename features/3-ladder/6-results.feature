@ladder
Feature: The results
  There is a result at the bottom of every pole, and the results have to be worth playing for.

  @L-08 @kata
  Rule: A result has at most 5 characters, and may be blank
    결과는 다섯 글자까지 쓸 수 있고, 비워 두어도 된다.

    Scenario Outline: "<results>" is accepted
      Given the players "ann,bob,cat"
      When the player answers "<results>"
      Then the game asks for the height

      Examples:
        | results            |
        | 100,200,50000      |
        | 100,200,아메리카노 |
        | 100, ,300          |

    Scenario Outline: "<results>" is refused
      Given the players "ann,bob,cat"
      When the player answers "<results>"
      Then the game refuses because the result is too long
      And the game asks again for the results

      Examples:
        | results        |
        | 100,200,500000 |
        | 500000,200,300 |

  @L-09 @kata
  Rule: There are as many results as players
    결과는 한 사람에 하나씩, 남지도 모자라지도 않게 적는다.

    Scenario Outline: "<results>" is refused
      Given the players "ann,bob,cat"
      When the player answers "<results>"
      Then the game refuses because the number of results is wrong
      And the game asks again for the results

      Examples:
        | results         |
        | 100,200         |
        | 100,200,300,400 |

    Scenario: "100,200,300" is accepted
      Given the players "ann,bob,cat"
      When the player answers "100,200,300"
      Then the game asks for the height

  @L-10 @kata
  Rule: Results may repeat, but they may not all be the same
    같은 결과가 여럿 있어도 되지만, 전부 같으면 탈 이유가 없으니 받지 않는다.

    Scenario Outline: "<results>" is accepted
      Given the players "ann,bob,cat"
      When the player answers "<results>"
      Then the game asks for the height

      Examples:
        | results     |
        | 100,100,500 |
        | 100,500,100 |
        | 500,100,100 |

    Scenario: "100,100,100" is refused
      Given the players "ann,bob,cat"
      When the player answers "100,100,100"
      Then the game refuses because the results are all the same
      And the game asks again for the results
