Feature: A die has six sides, and shows its draw plus one | 주사위는 육면체이고, 눈은 난수에 1을 더한 값이다

  Scenario: Each die has a draw of its own | 주사위마다 난수를 따로 뽑는다
    Given the player will type "3"
    And chance will draw these:
      | draw |
      | 3    |
      | 1    |
      | 4    |
    When the game is played
    Then the screen shows "Dice: [4 2 5]"

  Scenario Outline: A draw of <draw> shows <die> | 난수가 <draw>이면 눈은 <die>
    Given the player will type "1"
    And chance will draw <draw>
    When the game is played
    Then the screen shows "Dice: [<die>]"

    Examples:
      | draw | die |
      | 0    | 1   |
      | 2    | 3   |
      # TODO: Add the example that is missing. | 빠진 예시를 추가하세요.
      | 5    | 6   |
