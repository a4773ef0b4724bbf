# One role for each function. None may update or delete in the Log table, and each may use only the
# kinds of State row that it needs. A test compares the roles with the calls that the handlers make.
Resources:
  # The api function posts to sockets to end a revoked token's subscriptions and push inbox updates.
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
              - &readAndAddToLog
                Effect: Allow
                Action: [dynamodb:Query, dynamodb:PutItem]
                Resource: { Fn::GetAtt: [LogTable, Arn] }
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'ANALYSIS#*',
                        'AUDIENCE#*',
                        'CODE#*',
                        'CONTEST#*',
                        'DELIVERY#*',
                        'EXPORT#*',
                        'HINT#*',
                        'IDENTITY#*',
                        'KEY#*',
                        'ORDERS#*',
                        'PLAYER#*',
                        'STATISTICS#*',
                        'TIMER#*',
                        'TOKEN#*',
                        'WALK#*',
                      ]
              - Effect: Allow
                Action: dynamodb:Query
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'AUDIENCE#*',
                        'CONNECTION#*',
                        'DELIVERY#*',
                        'EXPORT#*',
                        'KEY#*',
                        'ORDERS#*',
                        'PLAYER#*',
                        'SNAPSHOT#*',
                        'STANDING#*',
                        'STATISTICS#*',
                        'TALK#*',
                      ]
              - Effect: Allow
                Action: dynamodb:PutItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'CODE#*',
                        'CONTEST#*',
                        'DELIVERY#*',
                        'EXPORT#*',
                        'IDENTITY#*',
                        'KEY#*',
                        'PLAYER#*',
                        'TALK#*',
                        'TIMER#*',
                        'TOKEN#*',
                        'TOMBSTONE#*',
                        'VAPID#*',
                        'WALK#*',
                      ]
              - Effect: Allow
                Action: dynamodb:UpdateItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'CODE#*',
                        'CONTEST#*',
                        'ORDERS#*',
                        'PLAYER#*',
                        'RATE#*',
                        'ROOM#*',
                        'STANDING#*',
                        'TOKEN#*',
                      ]
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'AUDIENCE#*',
                        'CODE#*',
                        'CONNECTION#*',
                        'EXPORT#*',
                        'PLAYER#*',
                        'STATISTICS#*',
                        'TOKEN#*',
                      ]
              - &manageConnections
                Effect: Allow
                Action: execute-api:ManageConnections
                Resource:
                  Fn::Sub: arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${WebsocketsApi}/${sls:stage}/*/@connections/*
              - &readSigningSecret
                Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource: { Ref: SigningSecret }
              - &queueJobs
                Effect: Allow
                Action: sqs:SendMessage
                Resource: &jobQueues
                  - { Fn::GetAtt: [JobQueue, Arn] }
                  - { Fn::GetAtt: [MoveQueue, Arn] }
                  - { Fn::GetAtt: [DeliveryQueue, Arn] }
                  - { Fn::GetAtt: [AnalysisQueue, Arn] }

  # Queries and mutations can also arrive over the socket, so this role allows all that ApiRole
  # does.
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
              - *readAndAddToLog
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'ANALYSIS#*',
                        'AUDIENCE#*',
                        'CODE#*',
                        'CONNECTION#*',
                        'CONTEST#*',
                        'DELIVERY#*',
                        'EXPORT#*',
                        'HINT#*',
                        'IDENTITY#*',
                        'KEY#*',
                        'ORDERS#*',
                        'PLAYER#*',
                        'STATISTICS#*',
                        'TIMER#*',
                        'TOKEN#*',
                        'WALK#*',
                      ]
              - Effect: Allow
                Action: dynamodb:Query
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'AUDIENCE#*',
                        'CONNECTION#*',
                        'DELIVERY#*',
                        'EXPORT#*',
                        'KEY#*',
                        'ORDERS#*',
                        'PLAYER#*',
                        'SNAPSHOT#*',
                        'STANDING#*',
                        'STATISTICS#*',
                        'TALK#*',
                      ]
              - Effect: Allow
                Action: dynamodb:PutItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'AUDIENCE#*',
                        'CODE#*',
                        'CONNECTION#*',
                        'CONTEST#*',
                        'DELIVERY#*',
                        'EXPORT#*',
                        'IDENTITY#*',
                        'KEY#*',
                        'PLAYER#*',
                        'TALK#*',
                        'TIMER#*',
                        'TOKEN#*',
                        'TOMBSTONE#*',
                        'VAPID#*',
                        'WALK#*',
                      ]
              - Effect: Allow
                Action: dynamodb:UpdateItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'AUDIENCE#*',
                        'CODE#*',
                        'CONTEST#*',
                        'ORDERS#*',
                        'PLAYER#*',
                        'RATE#*',
                        'ROOM#*',
                        'STANDING#*',
                        'TOKEN#*',
                      ]
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'AUDIENCE#*',
                        'CODE#*',
                        'CONNECTION#*',
                        'EXPORT#*',
                        'PLAYER#*',
                        'STATISTICS#*',
                        'TOKEN#*',
                      ]
              - *manageConnections
              - *readSigningSecret
              - *queueJobs

  # The projector appends moves from standing orders, as the worker does for deadlines and bots.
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
              - *readAndAddToLog
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    # The previous release's code reads AUDIENCE rows by key, and during an upgrade
                    # it runs with this role for a moment.
                    dynamodb:LeadingKeys: ['AUDIENCE#*', 'ORDERS#*', 'PLAYER#*', 'TOKEN#*']
              - Effect: Allow
                Action: dynamodb:Query
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      ['AUDIENCE#*', 'CONNECTION#*', 'ORDERS#*', 'PLAYER#*', 'SNAPSHOT#*', 'TALK#*']
              - Effect: Allow
                Action: dynamodb:PutItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['DELIVERY#*', 'SNAPSHOT#*', 'TIMER#*']
              - Effect: Allow
                Action: dynamodb:UpdateItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['AUDIENCE#*', 'PLAYER#*', 'STANDING#*', 'STATISTICS#*']
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['AUDIENCE#*', 'CONNECTION#*', 'ORDERS#*', 'PLAYER#*']
              - *manageConnections
              - *queueJobs
              - Effect: Allow
                Action: [dynamodb:DescribeStream, dynamodb:GetRecords, dynamodb:GetShardIterator]
                Resource: { Fn::GetAtt: [LogTable, StreamArn] }
              # This action cannot be narrowed to a resource.
              - Effect: Allow
                Action: dynamodb:ListStreams
                Resource: '*'
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: { Fn::GetAtt: [StreamFailureQueue, Arn] }

  # Only this role may read the private VAPID keys. email.yml lets it send mail.
  WorkerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *assumedByLambda
      Policies:
        - PolicyName: worker
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: { Fn::GetAtt: [WorkerLogGroup, Arn] }
              - *readAndAddToLog
              # The census of statistics lists the games.
              - Effect: Allow
                Action: dynamodb:Scan
                Resource: { Fn::GetAtt: [LogTable, Arn] }
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'ANALYSIS#*',
                        'AUDIENCE#*',
                        'CONTEST#*',
                        'DELIVERY#*',
                        'HINT#*',
                        'ORDERS#*',
                        'PLAYER#*',
                        'STATISTICS#*',
                        'TOKEN#*',
                        'VAPID#*',
                      ]
              - Effect: Allow
                Action: dynamodb:Query
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'AUDIENCE#*',
                        'CONNECTION#*',
                        'DELIVERY#*',
                        'ORDERS#*',
                        'PLAYER#*',
                        'SNAPSHOT#*',
                        'STANDING#*',
                        'STATISTICS#*',
                        'TALK#*',
                      ]
              - Effect: Allow
                Action: dynamodb:PutItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'ANALYSIS#*',
                        'HINT#*',
                        'IDENTITY#*',
                        'STATISTICS#*',
                        'TALK#*',
                        'TIMER#*',
                        'TOMBSTONE#*',
                      ]
              - Effect: Allow
                Action: dynamodb:UpdateItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'AUDIENCE#*',
                        'CONTEST#*',
                        'DELIVERY#*',
                        'PLAYER#*',
                        'STANDING#*',
                        'STATISTICS#*',
                      ]
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      [
                        'AUDIENCE#*',
                        'CODE#*',
                        'CONNECTION#*',
                        'PLAYER#*',
                        'STATISTICS#*',
                        'TIMER#*',
                        'TOKEN#*',
                      ]
              - *manageConnections
              - *queueJobs
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
                Resource: *jobQueues

  SweepRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *assumedByLambda
      Policies:
        - PolicyName: sweep
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: { Fn::GetAtt: [SweepLogGroup, Arn] }
              - Effect: Allow
                Action: dynamodb:Query
                Resource: { Fn::GetAtt: [StateTable, Arn] }
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ['TIMER#*']
              - *queueJobs
