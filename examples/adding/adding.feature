Feature: Adding
  A course's own kata, in the steps that kata check --features knows.

  Background:
    Given the program has started

  @A-01
  Rule: The program asks for numbers
    프로그램을 켜면 더할 수를 묻는다.

    Scenario: The first screen
      Then it shows exactly:
        """
        Numbers?
        """
      And it waits for input

  @A-02
  Rule: Numbers between commas are added
    쉼표로 나눈 수를 모두 더해 보여 주고 끝난다.

    Scenario Outline: <numbers> make <sum>
      When the user types "<numbers>"
      Then it shows exactly:
        """
        Sum: <sum>
        """
      And it ends with status 0

      Examples:
        | numbers  | sum |
        | 7        | 7   |
        | 1,2      | 3   |
        | 10,20,30 | 60  |

  @A-03
  Rule: Anything else is refused, and asked for again
    수가 아닌 것이 섞여 있으면 [ERROR]로 알리고 다시 묻는다.

    Scenario: A word among the numbers
      When the user types "1,two"
      Then it shows "[ERROR]"
      And it asks the same question again
      And it does not show "Sum"
      When the user types "1,2"
      Then it ends

  @A-04 @house
  Rule: The end of input is no error
    입력이 끊기면 조용히 끝난다.

    Scenario: No answer at all
      When the input ends
      Then it ends with status 0
