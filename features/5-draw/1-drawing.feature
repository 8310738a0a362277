Feature: Making a draw
  Names go in, and every name comes out with a result.

  @D-01 @house
  Rule: A draw takes 2 to 1,000,000 names of up to 100 characters, from arguments, a file or a pipe
    이름은 인자나 파일, 파이프로 받으며, 100자 이내의 이름을 2개에서 100만 개까지 쓸 수 있다.

    Scenario Outline: dari draw <names>
      Given a file "names.txt" with "철수\n영희\n민수\n"
      And the input "철수", "영희", "민수"
      When the player runs "dari draw <names> --seed friday --format list"
      Then the output is:
        """
        민수 : 1
        영희 : 2
        철수 : 3
        """

      Examples:
        | names                |
        | 철수 영희 민수       |
        | 철수,영희, ' 민수 '  |
        | --file names.txt     |
        | --file -             |
        |                      |

    Scenario: all is a name like any other, and a name may have 100 characters
      Given a list of "all" and a name of 100 characters
      When the player runs "dari draw"
      Then the output has "all : "

    Scenario: A name of 101 characters
      Given a list of "all" and a name of 101 characters
      When the player runs "dari draw"
      Then the command is refused, naming "100자까지"

    Scenario: Nobody to draw against
      When the player runs "dari draw 철수"
      Then the command is refused, naming "2개 이상"

    Scenario: A file given as if it were a name
      When the player runs "dari draw names.txt"
      Then the command is refused, naming "--file"

    Scenario Outline: Two sources of names
      When the player runs "dari draw <sources>"
      Then the usage is refused, naming "--file"

      Examples:
        | sources                   |
        | 철수 영희 --file a.txt    |
        | --file a.txt --file b.txt |

    @process @unix
    Scenario Outline: On a terminal the draw asks, and takes <form>
      Given "dari draw --seed friday --format list <options>" is running in a terminal
      When the screen shows "이름을 입력하세요"
      And the player pastes "<names>"
      Then the screen shows "영희 : 1"

      Examples:
        | form                    | names                            | options |
        | one line                | 철수,영희\r                      |         |
        | a name per line         | 철수\r영희\r\r                   |         |
        | a paste with a gap      | 철수\r\r영희\r\r                 |         |
        | the same without editor | 철수\r\r영희\r\r                 | --plain |
        | cells pasted from Excel | 이름\t반\r철수\t1\r영희\t2\r\r   |         |

  @D-02 @house
  Rule: With no option, the results are the places 1 to n
    아무것도 정하지 않으면 1번부터 차례를 매긴다.

    Scenario: The order of presentations
      When the player runs "dari draw 철수 영희 민수 지은 --seed friday --format list"
      Then the results are "지은 : 1, 민수 : 2, 영희 : 3, 철수 : 4"

  @D-03 @house
  Rule: --prize sets the prizes, and everyone else gets 꽝
    --prize로 적은 상품을 차례로 나눠 주고, 남은 사람은 꽝이나 --rest에 적은 것을 받는다.

    Scenario Outline: <options>
      When the player runs "dari draw 철수 영희 민수 --seed friday --format list <options>"
      Then the results are "<results>"

      Examples:
        | options                        | results                                   |
        | --prize 커피                   | 민수 : 커피, 영희 : 꽝, 철수 : 꽝         |
        | --prize 5,000원 --prize 사탕=2 | 민수 : 5,000원, 영희 : 사탕, 철수 : 사탕  |
        | --prize 당번=2 --rest 휴식     | 민수 : 당번, 영희 : 당번, 철수 : 휴식     |
        | --prize 1+1=2=1 --prize a=b    | 민수 : 1+1=2, 영희 : a=b, 철수 : 꽝       |
        | --prize tea --lang en          | 민수 : tea, 영희 : No prize, 철수 : No prize |

    Scenario: More prizes than names
      When the player runs "dari draw 철수 영희 --prize 커피 --prize 사탕=2"
      Then the command is refused, naming "참가자는 2명인데 상품은 3개"

    Scenario Outline: <options> makes no sense
      When the player runs "dari draw 철수 영희 <options>"
      Then the usage is refused, naming "<cause>"

      Examples:
        | options         | cause         |
        | --prize 커피=0  | count         |
        | --prize 커피=-1 | count         |
        | --prize 커피=2명 | count        |
        | --prize =1      | needs a text  |
        | --prize a\x1bb  | U+001B        |
        | --rest 휴식     | needs --prize |

  @D-04 @house
  Rule: --teams splits the names into teams of nearly equal size, with the larger teams first
    --teams는 인원 차이가 한 명을 넘지 않게 팀을 나누고, 큰 팀이 앞 번호를 받는다.

    Scenario Outline: Four names in <teams> teams
      When the player runs "dari draw 철수 영희 민수 지은 --seed friday --format list --teams <teams>"
      Then the results are "<results>"

      Examples:
        | teams | results                                        |
        | 2     | 지은 : 1팀, 민수 : 1팀, 영희 : 2팀, 철수 : 2팀 |
        | 3     | 지은 : 1팀, 민수 : 1팀, 영희 : 2팀, 철수 : 3팀 |
        | 4     | 지은 : 1팀, 민수 : 2팀, 영희 : 3팀, 철수 : 4팀 |

    Scenario: More teams than names
      When the player runs "dari draw 철수 영희 --teams 3"
      Then the command is refused, naming "2명으로는 3팀을"

    Scenario Outline: <options> makes no sense
      When the player runs "dari draw 철수 영희 <options>"
      Then the usage is refused, naming "--teams"

      Examples:
        | options                |
        | --teams 1              |
        | --teams 2 --prize 커피 |
        | --teams 2 --rest 휴식  |

  @D-05 @house
  Rule: --without leaves out someone who is on the list
    --without에 적은 사람은 빼고 뽑으며, 명단에 없는 이름을 적으면 뽑지 않는다.

    Scenario: Two are away today
      When the player runs "dari draw 철수 영희 민수 지은 --without 민수 --without 철수 --seed friday --format list"
      Then the results are "지은 : 1, 영희 : 2"
      And standard error has "명단 4명 중 2명 제외"

    Scenario Outline: Several at once, with <options>
      Given a file "away.txt" with "민수\n철수\n"
      And a file "away.csv" with "번호,이름\n1,철수\n3,민수\n"
      When the player runs "dari draw 철수 영희 민수 지은 <options> --seed friday --format list"
      Then the results are "지은 : 1, 영희 : 2"

      Examples:
        | options                 |
        | --without 민수,철수     |
        | --without-file away.txt |
        | --without-file away.csv |

    Scenario: A name on the list keeps its comma
      Given a file "list.txt" with "철수\n영희\n\"Lee, Ann\""
      When the player runs "dari draw --file list.txt --without 'Lee, Ann' --seed friday --format list"
      Then the results are "영희 : 1, 철수 : 2"

    Scenario Outline: A list of absent people is read by the same columns, if it has them
      Given a file "class.csv" with "학번,이름\n1,민준\n2,민준\n3,영희\n"
      And a file "away.csv" with "<away>"
      When the player runs "dari draw --file class.csv --column 이름 --column 학번 --without-file away.csv"
      Then the output has "처음: 민준 2, 마지막: 영희 3"

      Examples:
        | away              |
        | 학번,이름\n1,민준 |
        | 민준 1            |

    Scenario: The list of absent people is never replaced
      Given a file "away.txt" with "민수\n"
      When the player runs "dari draw 철수 영희 민수 --without-file away.txt --output away.txt --force"
      Then the command is refused, naming "읽고 있는 파일"

    Scenario: A mistyped name is refused, since that person would stay in the draw
      When the player runs "dari draw 철수 영희 민수 --without 민슈"
      Then the command is refused, naming "'민슈'"
