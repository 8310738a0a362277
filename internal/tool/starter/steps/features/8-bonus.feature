Feature: A throw of five dice or more earns 10 extra points | 주사위를 다섯 개 이상 던지면 10점을 더 받는다

  # TODO: Write a scenario, in steps that you already have. | 이미 있는 스텝으로 시나리오를 작성하세요.
  Scenario: Five dice earn the bonus | 다섯 개를 던지면 보너스를 받는다
    Given a die shows 2
    And a die shows 3
    And a die shows 4
    And a die shows 5
    And a die shows 6
    Then the score is 30
