@ladder
Feature: The ladder
  The game prints the ladder that decides the results, so anyone can check a path by hand.

  @L-13 @kata
  Rule: Names appear above the ladder and results below it, with each name right-aligned to its pole
    이름은 사다리 위에, 결과는 아래에 놓고, 이름의 끝 글자를 다섯 칸 폭의 자기 세로줄에 맞춘다.

    Scenario: Names of every length
      Given the players "jo,james,a,dave" and the results "100,20,3,40000"
      When chance lays these rungs:
        """
        |-----|     |-----|
        |     |-----|     |
        """
      Then the game shows:
        """
        사다리 결과

           jo james     a  dave
            |-----|     |-----|
            |     |-----|     |
          100    20     3 40000
        """

    Scenario: Short names still get columns of five
      Given the players "a,b" and the results "1,2"
      When chance lays these rungs:
        """
        |-----|
        """
      Then the game shows:
        """
        사다리 결과

            a     b
            |-----|
            1     2
        """
