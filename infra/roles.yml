# One role for each function. None may update or delete in the log, and each reaches only its own
# kinds of row in the State table. A test holds the roles to the calls that the handlers make.
Resources:
  ApiRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: &assumedByLambda
        Version: '2012-10-17'
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: api
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: { Fn::GetAtt: [ApiLogGroup, Arn] }
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:PutItem]
                Resource: { Fn::GetAtt: [LogTable, Arn] }
              - Effect: Allow
                Action: dynamodb:GetItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      ['TOKEN#*', 'PLAYER#*', 'CODE#*', 'IDENTITY#*', 'AUDIENCE#*']
              - Effect: Allow
                Action: dynamodb:PutItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['TOKEN#*', 'PLAYER#*', 'CODE#*', 'IDENTITY#*']
              - Effect: Allow
                Action: dynamodb:Query
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['PLAYER#*', 'SNAPSHOT#*', 'CONNECTION#*']
              - Effect: Allow
                Action: dynamodb:UpdateItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['PLAYER#*', 'CODE#*']
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['TOKEN#*', 'PLAYER#*', 'CODE#*', 'AUDIENCE#*']
              # Revoking a token ends its subscriptions.
              - &manageConnections
                Effect: Allow
                Action: execute-api:ManageConnections
                Resource:
                  Fn::Sub: arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${WebsocketsApi}/${sls:stage}/*/@connections/*

  # Queries and mutations may come over the socket too, so this role includes the one above.
  SocketRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *assumedByLambda
      Policies:
        - PolicyName: socket
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: { Fn::GetAtt: [SocketLogGroup, Arn] }
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:PutItem]
                Resource: { Fn::GetAtt: [LogTable, Arn] }
              - Effect: Allow
                Action: dynamodb:GetItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      ['TOKEN#*', 'PLAYER#*', 'CODE#*', 'IDENTITY#*', 'AUDIENCE#*', 'CONNECTION#*']
              - Effect: Allow
                Action: dynamodb:PutItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      ['TOKEN#*', 'PLAYER#*', 'CODE#*', 'IDENTITY#*', 'AUDIENCE#*', 'CONNECTION#*']
              - Effect: Allow
                Action: dynamodb:Query
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['PLAYER#*', 'SNAPSHOT#*', 'CONNECTION#*']
              - Effect: Allow
                Action: dynamodb:UpdateItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['PLAYER#*', 'CODE#*', 'AUDIENCE#*']
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      ['TOKEN#*', 'PLAYER#*', 'CODE#*', 'AUDIENCE#*', 'CONNECTION#*']
              - *manageConnections

  PushRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *assumedByLambda
      Policies:
        - PolicyName: push
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: { Fn::GetAtt: [PushLogGroup, Arn] }
              - Effect: Allow
                Action: [dynamodb:Query]
                Resource: { Fn::GetAtt: [LogTable, Arn] }
              - Effect: Allow
                Action: dynamodb:GetItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['TOKEN#*', 'PLAYER#*']
              - Effect: Allow
                Action: dynamodb:Query
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['SNAPSHOT#*', 'CONNECTION#*', 'AUDIENCE#*']
              - Effect: Allow
                Action: dynamodb:UpdateItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['AUDIENCE#*']
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['CONNECTION#*', 'AUDIENCE#*']
              - *manageConnections
              - &readStream
                Effect: Allow
                Action: [dynamodb:DescribeStream, dynamodb:GetRecords, dynamodb:GetShardIterator]
                Resource: { Fn::GetAtt: [LogTable, StreamArn] }
              # This action cannot be narrowed to a resource.
              - &listStreams
                Effect: Allow
                Action: dynamodb:ListStreams
                Resource: '*'
              - &reportFailures
                Effect: Allow
                Action: sqs:SendMessage
                Resource: { Fn::GetAtt: [StreamFailureQueue, Arn] }

  ProjectorRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *assumedByLambda
      Policies:
        - PolicyName: projector
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: { Fn::GetAtt: [ProjectorLogGroup, Arn] }
              - Effect: Allow
                Action: [dynamodb:Query]
                Resource: { Fn::GetAtt: [LogTable, Arn] }
              - Effect: Allow
                Action: dynamodb:Query
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['SNAPSHOT#*']
              - Effect: Allow
                Action: dynamodb:PutItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['SNAPSHOT#*']
              - *readStream
              - *listStreams
              - *reportFailures
