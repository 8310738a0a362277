@ladder
Feature: Setting up
  The game needs three answers before it can draw a ladder.

  @L-01 @kata
  Rule: The game asks for names, results and the height, and then prints the ladder
    이름, 결과, 높이를 차례로 물은 다음 "사다리 결과"라는 제목 아래에 사다리를 그린다.

    Scenario: Three friends and three results
      Given chance will be asked for rungs
      When the game starts
      Then the game only asks for the names
      When the player answers "ann,bob,cat"
      Then the game only asks for the results
      When the player answers "100,200,300"
      Then the game only asks for the height
      When the player answers "2"
      Then a ladder appears under "사다리 결과"

  @L-02 @kata
  Rule: Names and results are split at commas on the input side, and the domain gets lists
    쉼표로 자르는 일은 입력 쪽이 맡고, 도메인은 이미 나뉜 목록만 받는다.

    Scenario: One line makes four players
      Given the players "ann,bob,cat,dan" and the results "1,2,3,4"
      When chance lays these rungs:
        """
        |-----|     |-----|
        """
      Then the ladder has 4 poles and 1 row

    @domain
    Scenario: The model takes a list as it is
      When the model is given the two names "a,b" and "c"
      Then it has 2 players
