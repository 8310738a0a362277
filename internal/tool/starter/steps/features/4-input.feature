Feature: The game reads until the answer is good | 올바른 답이 나올 때까지 입력받는다

  Scenario: The first answer is good | 첫 답이 올바르다
    Given the player will type "4"
    Then the game asks, and takes 4 as the count

  Scenario: The second answer is good | 둘째 답이 올바르다
    Given the player will type "many"
    And the player will type "1"
    Then the game asks, and takes 1 as the count
