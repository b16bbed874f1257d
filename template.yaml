AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Prediction Party, two party games hosted by Alexa

Parameters:
  SkillId:
    Type: String
    Description: The one skill that may call the function (see docs/deploying.md).
    AllowedPattern: ^amzn1\.ask\.skill\.[0-9a-f-]{36}$
    ConstraintDescription: must be a skill ID, which starts with amzn1.ask.skill.
  OwnNames:
    Type: String
    Description: Use our own names instead of the trademarked ones. Needed to publish to the store.
    AllowedValues: ["true", "false"]
    Default: "false"
  Phones:
    Type: String
    Description: Serve the phone pages at a public address. A room code is needed to join a game.
    AllowedValues: ["true", "false"]
    Default: "false"
  AlarmEmail:
    Type: String
    Description: Who is told when the skill fails. If empty, alarms show only in CloudWatch.
    AllowedPattern: ^([^@\s]+@[^@\s]+)?$
    ConstraintDescription: must be an email address, or empty
    Default: ""

Conditions:
  HasPhones: !Equals [!Ref Phones, "true"]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [x86_64]
    # Lambda shares out processor time by memory; this is bought for speed, not for room.
    MemorySize: 1024
    # Alexa waits about eight seconds.
    Timeout: 7
    Environment:
      Variables:
        TABLE_NAME: !Ref Table
        OWN_NAMES: !Ref OwnNames

Resources:
  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - AttributeName: id
          AttributeType: S
      KeySchema:
        - AttributeName: id
          KeyType: HASH
      TimeToLiveSpecification:
        AttributeName: expires
        Enabled: true
      SSESpecification:
        SSEEnabled: true
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true

  # Both functions log here, so that one filter counts all their apologies.
  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  # SAM's ready-made role could write to every log group in the account.
  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
            Action: sts:AssumeRole
      Policies:
        - PolicyName: play
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn

  AlexaFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
      # SAM copies all of CodeUri before it builds. Building from here reaches skill/ without
      # copying .venv and node_modules.
      WorkingDirectory: .
    Properties:
      Description: Answers Alexa
      CodeUri: lambda
      Handler: handler.handler
      Role: !GetAtt Role.Arn
      LoggingConfig:
        LogGroup: !Ref Logs
      Environment:
        Variables:
          SKILL_ID: !Ref SkillId
          PHONES_URL: !If [HasPhones, !GetAtt PhonesAddress.FunctionUrl, ""]
      Events:
        Alexa:
          Type: AlexaSkill
          Properties:
            SkillId: !Ref SkillId

  PhonesFunction:
    Type: AWS::Serverless::Function
    Condition: HasPhones
    Metadata:
      BuildMethod: makefile
      WorkingDirectory: .
    Properties:
      Description: Serves the phone pages
      CodeUri: lambda
      Handler: phones.handler
      Role: !GetAtt Role.Arn
      LoggingConfig:
        LogGroup: !Ref Logs

  # Spelt out, not FunctionUrlConfig: for that, `sam deploy --guided` stops at a question about a
  # public address even when phones are off.
  PhonesAddress:
    Type: AWS::Lambda::Url
    Condition: HasPhones
    Properties:
      TargetFunctionArn: !GetAtt PhonesFunction.Arn
      AuthType: NONE

  # A public function URL needs both of these permissions.
  PhonesMayUseAddress:
    Type: AWS::Lambda::Permission
    Condition: HasPhones
    Properties:
      FunctionName: !Ref PhonesFunction
      Principal: "*"
      Action: lambda:InvokeFunctionUrl
      FunctionUrlAuthType: NONE

  PhonesMayInvoke:
    Type: AWS::Lambda::Permission
    Condition: HasPhones
    Properties:
      FunctionName: !Ref PhonesFunction
      Principal: "*"
      Action: lambda:InvokeFunction
      InvokedViaFunctionUrl: true

  # Lambda counts it a success when the skill apologises instead of crashing, and when Alexa
  # rejects a reply or gives up waiting for it. The skill marks each of those in its log.
  Apologies:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref Logs
      FilterPattern: '"SKILL_ERROR"'
      MetricTransformations:
        - MetricNamespace: !Sub PredictionParty/${AWS::StackName}
          MetricName: Apologies
          MetricValue: "1"

  ErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: !Sub A turn failed, was rejected or throttled, or timed out. See the log group ${Logs}.
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]
      Metrics:
        - Id: failures
          Expression: apologies + errors + throttles
        - Id: apologies
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 300
            Metric:
              Namespace: !Sub PredictionParty/${AWS::StackName}
              MetricName: Apologies
        - Id: errors
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 300
            Metric:
              Namespace: AWS/Lambda
              MetricName: Errors
              Dimensions: [{ Name: FunctionName, Value: !Ref AlexaFunction }]
        - Id: throttles
          ReturnData: false
          MetricStat:
            Stat: Sum
            Period: 300
            Metric:
              Namespace: AWS/Lambda
              MetricName: Throttles
              Dimensions: [{ Name: FunctionName, Value: !Ref AlexaFunction }]

  PhonesAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasPhones
    Properties:
      AlarmDescription: !Sub A phone got a server error. See the log group ${Logs}.
      Namespace: AWS/Lambda
      MetricName: Url5xxCount
      Dimensions: [{ Name: FunctionName, Value: !Ref PhonesFunction }]
      Statistic: Sum
      Period: 300
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]

  AlarmTopic:
    Type: AWS::SNS::Topic
    Condition: HasAlarmEmail
    Properties:
      Subscription:
        - Protocol: email
          Endpoint: !Ref AlarmEmail

Outputs:
  Endpoint:
    Description: The skill's endpoint
    Value: !GetAtt AlexaFunction.Arn
  TableName:
    Description: The saved games. Deleting the stack keeps this table.
    Value: !Ref Table
  LogGroup:
    Description: Search it for SKILL_ERROR when the alarm rings
    Value: !Ref Logs
  PhonesUrl:
    Condition: HasPhones
    Description: Where phones join. Alexa tells the players when they say "use phones".
    Value: !GetAtt PhonesAddress.FunctionUrl
  NextSteps:
    Description: What to do next, unless `make deploy` is doing it for you
    Value: !Sub >-
      1. make skill-package OWN_NAMES=${OwnNames} ENDPOINT=${AlexaFunction.Arn}
      2. In ask-project/, ask deploy --target skill-metadata
      3. ask smapi set-skill-enablement --stage development --skill-id ${SkillId}
      4. Say "Alexa, open prediction party".
