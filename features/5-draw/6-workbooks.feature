Feature: Workbooks
  A roster is drawn from the file that the school or the office keeps it in.
  In these steps \n is a line end, and \xff a raw byte.

  @D-20 @house
  Rule: An .xlsx sheet gives the same draw as its CSV, and --sheet chooses among several sheets
    엑셀 통합 문서는 그 시트를 CSV로 저장한 것과 똑같이 읽고, 내용이 있는 시트가 여럿이면 --sheet로 고른다.

    Background:
      Given a workbook "명단.xlsx" with the sheets:
        | 1반 | 3학년 1반\n번호,이름\n1,철수\n2,영희 |
        | 2반 | 번호,이름\n1,민수\n2,지은            |
        | 3반 | 이름\n하나\n\n#N/A                   |

    Scenario Outline: The sheet <sheet>
      Given a file "명단.csv" with "번호,이름\n1,민수\n2,지은"
      And the player has run "dari draw --file 명단.csv --seed friday"
      When the player runs "dari draw --file 명단.xlsx --sheet <sheet> --seed friday"
      Then the two outputs are the same

      Examples:
        | sheet |
        | 2반   |
        | 2     |

    Scenario: One filled sheet needs no choice
      Given a workbook "명단.xlsx" with the sheets:
        | Sheet1 |            |
        | Sheet2 | 철수\n영희 |
      When the player runs "dari draw --file 명단.xlsx --seed friday --format list"
      Then the results are "영희 : 1, 철수 : 2"

    Scenario: A cell that cannot be read as shown does no harm beside the names
      Given a workbook "명단.xlsx" in which 철수 and 영희 have a 생일 in Korean Excel's own date format
      When the player runs "dari draw --file 명단.xlsx --seed friday --format list"
      Then the results are "영희 : 1, 철수 : 2"

    Scenario: Such a cell is refused as part of a name
      Given a workbook "명단.xlsx" in which 철수 and 영희 have a 생일 in Korean Excel's own date format
      When the player runs "dari draw --file 명단.xlsx --column 이름 --column 생일"
      Then the command is refused, naming "2번째 줄 '36526': 이 칸의 표시 형식은"

    Scenario: No text of a name is taken for such a cell
      Given a workbook "명단.xlsx" with the sheets:
        | Sheet1 | a #FORMAT?\nb #FORMULA? |
      When the player runs "dari draw --file 명단.xlsx --preview"
      Then the names are "a #FORMAT?, b #FORMULA?"

    Scenario: A formula with a placeholder for its result is not drawn
      Given a workbook "명단.xlsx" in which the name under 철수 and 영희 is a formula that was never calculated
      When the player runs "dari draw --file 명단.xlsx"
      Then the command is refused, naming "3번째 줄 '0': 아직 계산되지 않은 수식"

    Scenario Outline: With <choice>
      When the player runs "dari draw --file 명단.xlsx <options>"
      Then the command is refused, naming "<cause>"

      Examples:
        | choice                  | options     | cause                                            |
        | no choice               |             | 시트: 1 '1반', 2 '2반', 3 '3반'. --sheet로 골라  |
        | a sheet that is missing | --sheet 4반 | '4반' 시트가 없습니다                            |
        | an error in row 4       | --sheet 3반 | 4번째 줄 '#N/A'                                  |

    Scenario Outline: <what> is refused
      Given a file "list" with "<start>"
      When the player runs "dari draw --file list <options>"
      Then the command is refused, naming "<cause>"

      Examples:
        | what                  | start                                                             | options   | cause          |
        | An .xls               | \xd0\xcf\x11\xe0                                                  |           | .xlsx나 CSV로  |
        | A locked workbook     | \xd0\xcf\x11\xe0E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00 |          | 암호가 걸린    |
        | Half a workbook       | PK\x03\x04\x14\x00                                                |           | 손상되었거나   |
        | A sheet of plain text | 철수\n영희                                                        | --sheet 1 | .xlsx 통합 문서에만 |

  @D-25 @house
  Rule: A sheet with hidden or filtered rows is refused until --hidden-rows says whether they count
    숨겼거나 필터로 가린 행이 있으면, --hidden-rows로 넣을지 뺄지 정하기 전에는 뽑지 않는다.

    Background:
      Given a workbook "명단.xlsx" with the rows:
        | 이름,출석 | shown  |
        | 철수,O    | shown  |
        | 민수,X    | hidden |
        | 영희,O    | shown  |

    Scenario: 민수 is absent, and a filter hides him
      When the player runs "dari draw --file 명단.xlsx"
      Then the command is refused, naming "가린 행이 있습니다: 3행. 빼려면 --hidden-rows exclude"

    Scenario Outline: --hidden-rows <choice>
      When the player runs "dari draw --file 명단.xlsx --hidden-rows <choice> --seed friday --format list"
      Then the results are "<results>"

      Examples:
        | choice  | results                      |
        | exclude | 영희 : 1, 철수 : 2           |
        | include | 민수 : 1, 영희 : 2, 철수 : 3 |

    Scenario: A list of people to leave out needs the same choice
      When the player runs "dari draw 철수 영희 민수 지은 --without-file 명단.xlsx"
      Then the command is refused, naming "--hidden-rows"
      When the player runs "dari draw 철수 영희 민수 지은 --without-file 명단.xlsx --hidden-rows exclude --preview"
      Then the names are "민수, 지은"
