# Both tables outlive the stack. Their names are fixed, so that a stack deployed anew fails on
# them and does not start quietly with empty ones. The local runtime reads its keys from here.
Resources:
  LogTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      TableName: ${self:service}-${sls:stage}-log
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - { AttributeName: gameId, AttributeType: S }
        - { AttributeName: version, AttributeType: 'N' }
      KeySchema:
        - { AttributeName: gameId, KeyType: HASH }
        - { AttributeName: version, KeyType: RANGE }
      # Keys only, so that no hand travels with a record.
      StreamSpecification:
        StreamViewType: KEYS_ONLY
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
      DeletionProtectionEnabled: true

  StateTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      TableName: ${self:service}-${sls:stage}-state
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }
      TimeToLiveSpecification:
        AttributeName: expiresAt
        Enabled: true
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
      DeletionProtectionEnabled: true
