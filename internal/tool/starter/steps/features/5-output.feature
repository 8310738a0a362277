Feature: A card shows the result | 결과는 카드로 보여 준다

  Scenario: The card has the dice and the score | 카드에는 주사위 눈과 점수가 나온다
    Then the card for 4 and 5 is:
      """
      Dice: [4 5]
      Score: 9
      """

  Scenario: After a 1 the card says why the score is gone | 1이 나오면 점수가 사라진 이유를 알려 준다
    Then the card for 6 and 1 mentions "Bust"
