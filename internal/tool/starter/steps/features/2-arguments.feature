Feature: A 1 wipes out the score | 1이 나오면 점수가 모두 사라진다

  Scenario: One of the dice shows a 1 | 주사위 하나가 1이다
    Given a die shows 6
    And a die shows 1
    Then the score is 0

  Scenario: No die shows a 1 | 1이 하나도 없다
    Given a die shows 4
    And a die shows 5
    Then the score is 9
