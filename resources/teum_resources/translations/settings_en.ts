<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="ko">
<context>
    <name>ButtonStep</name>
    <message>
        <source>필요한 것을 골라 주세요</source>
        <translation>Choose what you need</translation>
    </message>
    <message>
        <source>키 대신 마우스로 누를 수 있어요.</source>
        <translation>You can click it instead of pressing the key.</translation>
    </message>
    <message>
        <source>화면에 큰 단추 띄워 두기</source>
        <translation>Keep a big button on the screen</translation>
    </message>
    <message>
        <source>날마다 틈을 찾아서 켜지 않아도 돼요.</source>
        <translation>Then there is nothing to find and start each day.</translation>
    </message>
</context>
<context>
    <name>DisplayPage</name>
    <message>
        <source>확인 창의 글자</source>
        <translation>Text in the popup</translation>
    </message>
    <message>
        <source>글자 크기 {}</source>
        <translation>Text size {}</translation>
    </message>
    <message>
        <source>작게</source>
        <translation>Smaller</translation>
    </message>
    <message>
        <source>크게</source>
        <translation>Larger</translation>
    </message>
    <message>
        <source>컴퓨터 설정대로</source>
        <translation>Same as the computer</translation>
    </message>
    <message>
        <source>밝게</source>
        <translation>Light</translation>
    </message>
    <message>
        <source>어둡게</source>
        <translation>Dark</translation>
    </message>
    <message>
        <source>검은 바탕에 노란 글자</source>
        <translation>Yellow on black</translation>
    </message>
    <message>
        <source>화면 색</source>
        <translation>Colours</translation>
    </message>
    <message>
        <source>소리</source>
        <translation>Sound</translation>
    </message>
    <message>
        <source>확인 창이 열리면 읽어 주기</source>
        <translation>Read aloud when the popup opens</translation>
    </message>
</context>
<context>
    <name>DoctorWindow</name>
    <message>
        <source>ko</source>
        <comment>the code of this language</comment>
        <translation>en</translation>
    </message>
    <message>
        <source>틈 점검</source>
        <translation>Teum check-up</translation>
    </message>
    <message>
        <source>닫기</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>폴더</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>이름</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>종류</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>저장</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>열기</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>그만두기</source>
        <translation>Cancel</translation>
    </message>
</context>
<context>
    <name>FirstRunWindow</name>
    <message>
        <source>이전</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>건너뛰기</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>마치기</source>
        <translation>Finish</translation>
    </message>
    <message>
        <source>다음</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>틈 시작하기</source>
        <translation>Welcome to Teum</translation>
    </message>
    <message>
        <source>기다리면 선택,
또 누르면 다음</source>
        <translation>Wait to pick,
press for next</translation>
    </message>
</context>
<context>
    <name>FormWindow</name>
    <message>
        <source>되돌리기</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>설정이 바뀌었어요.</source>
        <translation>The settings have changed.</translation>
    </message>
    <message>
        <source>되돌렸어요.</source>
        <translation>Undone.</translation>
    </message>
</context>
<context>
    <name>HotkeyForm</name>
    <message>
        <source>{keys} 키는 다른 프로그램이 쓰고 있거나 여기서 쓸 수 없어요. 다른 키로 바꿔 주세요.</source>
        <translation>{keys} is taken by another program, or cannot be used here. Please choose another key.</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>쓰고 싶은 키를 지금 눌러 주세요</source>
        <translation>Press the key that you want</translation>
    </message>
    <message>
        <source>눌러도 그대로라면 다른 프로그램이 쓰는 키예요.</source>
        <translation>If nothing happens, another program has that key.</translation>
    </message>
    <message>
        <source>그만두기</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>그 키는 글을 쓸 때 필요해요. 다른 키를 눌러 주세요.</source>
        <translation>Typing needs that key. Please press another.</translation>
    </message>
</context>
<context>
    <name>KeyStep</name>
    <message>
        <source>어느 키로 띄어쓰기를 할까요?</source>
        <translation>Which key shall add the spaces?</translation>
    </message>
    <message>
        <source>글을 붙여 쓰고 이 키를 누르면 틈이 띄어 드려요.</source>
        <translation>Type without spaces, then press this key.</translation>
    </message>
    <message>
        <source>자판 오른쪽 맨 위에 있어요. 노트북에는 없을 수도 있어요.</source>
        <translation>It is at the top right. A laptop may not have it.</translation>
    </message>
    <message>
        <source>자판 맨 윗줄에 있어요.</source>
        <translation>It is in the top row.</translation>
    </message>
    <message>
        <source>자판 왼쪽 아래의 세 키를 함께 눌러요.</source>
        <translation>Press the three keys at the bottom left together.</translation>
    </message>
    <message>
        <source>다른 키 정하기</source>
        <translation>Another key</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>키 하나 더 정하기</source>
        <translation>Add a key</translation>
    </message>
    <message>
        <source>띄어쓰기 키</source>
        <translation>Hotkeys</translation>
    </message>
    <message>
        <source>마우스만 쓸 때</source>
        <translation>With a mouse only</translation>
    </message>
    <message>
        <source>화면에 큰 단추 띄워 두기</source>
        <translation>Keep a big button on the screen</translation>
    </message>
    <message>
        <source>손이 떨릴 때</source>
        <translation>With shaky hands</translation>
    </message>
    <message>
        <source>이 시간 안에 또 눌린 것은 한 번으로 쳐요.</source>
        <translation>A second press within this time counts as one.</translation>
    </message>
    <message>
        <source>짧게</source>
        <translation>Shorter</translation>
    </message>
    <message>
        <source>길게</source>
        <translation>Longer</translation>
    </message>
    <message>
        <source>떨림 간격 {}초</source>
        <translation>Tremor interval {} s</translation>
    </message>
    <message>
        <source>스위치 하나만 쓸 때</source>
        <translation>With one switch</translation>
    </message>
    <message>
        <source>원하는 단추에 테두리가 왔을 때 띄어쓰기 키를 눌러요.</source>
        <translation>Press the hotkey when the ring is on the button you want.</translation>
    </message>
    <message>
        <source>단추를 차례로 짚어 주기</source>
        <translation>Scan through the buttons</translation>
    </message>
    <message>
        <source>머무는 시간 {}초</source>
        <translation>{} s on each button</translation>
    </message>
    <message>
        <source>{key} 키로 정했어요.</source>
        <translation>{key} is set.</translation>
    </message>
    <message>
        <source>{key} 키를 지웠어요.</source>
        <translation>{key} is removed.</translation>
    </message>
</context>
<context>
    <name>LockedPage</name>
    <message>
        <source>설정이 잠겨 있어요</source>
        <translation>The settings are locked</translation>
    </message>
    <message>
        <source>띄어쓰기는 그대로 쓸 수 있어요. 창을 닫으면 다시 잠겨요.</source>
        <translation>Spacing works as usual. Closing this window locks it again.</translation>
    </message>
    <message>
        <source>설정을 바꾸려고 열었어요</source>
        <translation>I mean to change the settings</translation>
    </message>
    <message>
        <source>설정 열기</source>
        <translation>Open the settings</translation>
    </message>
</context>
<context>
    <name>LoginForm</name>
    <message>
        <source>컴퓨터를 켜면 틈도 켜기</source>
        <translation>Start Teum with the computer</translation>
    </message>
    <message>
        <source>이 컴퓨터가 자동 시작을 바꾸지 못하게 막고 있어요.</source>
        <translation>This computer does not allow changing what starts with it.</translation>
    </message>
</context>
<context>
    <name>ManagePage</name>
    <message>
        <source>켜고 끄기</source>
        <translation>On and off</translation>
    </message>
    <message>
        <source>잠시 쉬기</source>
        <translation>Pause Teum</translation>
    </message>
    <message>
        <source>잠그면 실수로 설정이 바뀌지 않아요. 비밀번호는 없어요.</source>
        <translation>The lock stops changes by accident. It has no password.</translation>
    </message>
    <message>
        <source>설정 잠그기</source>
        <translation>Lock the settings</translation>
    </message>
    <message>
        <source>다른 컴퓨터에도 똑같이</source>
        <translation>The same on other computers</translation>
    </message>
    <message>
        <source>설정과 낱말을 파일 하나로 옮겨요. 그 컴퓨터에 있던 낱말은 남아요.</source>
        <translation>One file carries the settings and words. The other computer keeps its own words too.</translation>
    </message>
    <message>
        <source>내보내기</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>가져오기</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>알아서 고르기</source>
        <translation>Let Teum choose</translation>
    </message>
    <message>
        <source>NVIDIA 그래픽 카드</source>
        <translation>NVIDIA graphics card</translation>
    </message>
    <message>
        <source>Apple 그래픽 칩</source>
        <translation>Apple graphics chip</translation>
    </message>
    <message>
        <source>계산 장치</source>
        <translation>Device</translation>
    </message>
    <message>
        <source>거기에는 저장할 수 없어요. 다른 폴더를 골라 주세요.</source>
        <translation>It cannot be saved there. Please choose another folder.</translation>
    </message>
    <message>
        <source>내보냈어요: {file}</source>
        <translation>Exported: {file}</translation>
    </message>
    <message>
        <source>더 새로운 틈이 내보낸 파일이에요. 틈을 새로 설치한 다음 가져와 주세요.</source>
        <translation>A newer Teum exported that file. Install it here first.</translation>
    </message>
    <message>
        <source>틈이 내보낸 파일이 아니거나 망가진 파일이에요.</source>
        <translation>That file is damaged, or is not an export from Teum.</translation>
    </message>
    <message>
        <source>그 파일을 열 수 없어요.</source>
        <translation>That file cannot be opened.</translation>
    </message>
    <message>
        <source>설정과 낱말을 가져왔어요.</source>
        <translation>The settings and words are imported.</translation>
    </message>
    <message>
        <source>틈 설정 (*.json)</source>
        <translation>Teum settings (*.json)</translation>
    </message>
</context>
<context>
    <name>ModeForm</name>
    <message>
        <source>늘 먼저 보여 주기</source>
        <translation>Always review</translation>
    </message>
    <message>
        <source>확실할 때는 바로 넣기</source>
        <translation>Apply when sure</translation>
    </message>
    <message>
        <source>늘 바로 넣기</source>
        <translation>Always apply</translation>
    </message>
    <message>
        <source>넣기 전에 보여 드릴까요?</source>
        <translation>Show the spaces before adding them?</translation>
    </message>
    <message>
        <source>바로 넣은 것도 되돌릴 수 있어요.</source>
        <translation>A change made at once can be undone.</translation>
    </message>
</context>
<context>
    <name>PracticeStep</name>
    <message>
        <source>한번 해 볼까요?</source>
        <translation>Try it</translation>
    </message>
    <message>
        <source>키 대신 눌러 보기</source>
        <translation>Click instead</translation>
    </message>
    <message>
        <source>다시 해 보기</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>잘하셨어요! 어느 프로그램에서든 이렇게 하시면 돼요.</source>
        <translation>Well done! It works the same in other programs.</translation>
    </message>
    <message>
        <source>{key} 키를 누르고, 창이 뜨면 Enter 키를 누르세요.</source>
        <translation>Press {key}, then Enter when the popup opens.</translation>
    </message>
    <message>
        <source>{key} 키를 눌러 보세요.</source>
        <translation>Press {key}.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>설정 파일이 망가져서 따로 보관했어요({file}). 설정을 확인해 주세요.</source>
        <translation>The settings file was damaged and is kept as {file}. Please check the settings.</translation>
    </message>
    <message>
        <source>더 새로운 틈이 저장한 설정이라, 지금 바꾸는 것은 저장되지 않아요.</source>
        <translation>A newer Teum saved the settings, so changes made now are not kept.</translation>
    </message>
    <message>
        <source>설정 파일을 열 수 없어서, 지금 바꾸는 것은 저장되지 않아요.</source>
        <translation>The settings file cannot be opened, so changes made now are not kept.</translation>
    </message>
    <message>
        <source>설정을 저장하지 못했어요. 디스크가 꽉 찼거나 폴더가 잠겨 있어요.</source>
        <translation>The settings were not saved: the disk is full or the folder is read-only.</translation>
    </message>
</context>
<context>
    <name>SettingsWindow</name>
    <message>
        <source>틈 설정</source>
        <translation>Teum settings</translation>
    </message>
    <message>
        <source>누르기</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>띄어쓰기</source>
        <translation>Spacing</translation>
    </message>
    <message>
        <source>보고 듣기</source>
        <translation>Display</translation>
    </message>
    <message>
        <source>낱말</source>
        <translation>Words</translation>
    </message>
    <message>
        <source>관리</source>
        <translation>Manage</translation>
    </message>
    <message>
        <source>닫기</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>SpacingPage</name>
    <message>
        <source>카카오톡</source>
        <translation>KakaoTalk</translation>
    </message>
    <message>
        <source>한글</source>
        <translation>HWP</translation>
    </message>
    <message>
        <source>워드</source>
        <translation>Word</translation>
    </message>
    <message>
        <source>크롬</source>
        <translation>Chrome</translation>
    </message>
    <message>
        <source>엣지</source>
        <translation>Edge</translation>
    </message>
    <message>
        <source>프로그램마다 다르게</source>
        <translation>Exceptions</translation>
    </message>
    <message>
        <source>프로그램을 고른 다음, ‘바꾸기’를 눌러 방법을 정해요.</source>
        <translation>Pick a program, then press Change to set its mode.</translation>
    </message>
    <message>
        <source>다른 프로그램의 파일 이름</source>
        <translation>File name of another program</translation>
    </message>
    <message>
        <source>더하기</source>
        <translation>Add</translation>
    </message>
    <message>
        <source>그대로 두기</source>
        <translation>Do nothing</translation>
    </message>
    <message>
        <source>띄어 줄지 물어보기</source>
        <translation>Offer to space it</translation>
    </message>
    <message>
        <source>복사한 글을 바로 띄어 놓기</source>
        <translation>Space the copied text at once</translation>
    </message>
    <message>
        <source>붙여 쓴 글을 복사했을 때</source>
        <translation>When unspaced text is copied</translation>
    </message>
    <message>
        <source>직접 띄운 곳</source>
        <translation>Typed spaces</translation>
    </message>
    <message>
        <source>‘안녕 하세요’를 ‘안녕하세요’로 고쳐요. 글자는 바꾸지 않아요.</source>
        <translation>‘안녕 하세요’ becomes ‘안녕하세요’. No letter changes.</translation>
    </message>
    <message>
        <source>잘못 띄운 곳은 붙여 주기</source>
        <translation>Take out wrong spaces too</translation>
    </message>
    <message>
        <source>지웠어요: {entry}</source>
        <translation>Removed: {entry}</translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message>
        <source>적은 대로 써요. ‘늘푸른의원’은 붙이고, ‘큰 아들’은 띄워요.</source>
        <translation>As you write it: ‘늘푸른의원’ stays whole, ‘큰 아들’ is split.</translation>
    </message>
    <message>
        <source>더하거나 찾을 낱말</source>
        <translation>Word to add or find</translation>
    </message>
    <message>
        <source>그만두기</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>앞</source>
        <translation>Previous</translation>
    </message>
    <message>
        <source>뒤</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>파일에서 낱말 불러오기</source>
        <translation>Load words from a file</translation>
    </message>
    <message>
        <source>{count:,}개 가운데 {first:,}~{last:,}</source>
        <translation>{first:,}–{last:,} of {count:,}</translation>
    </message>
    <message>
        <source>아직 없는 낱말이에요.</source>
        <translation>That word is not listed yet.</translation>
    </message>
    <message>
        <source>아직 낱말이 없어요.</source>
        <translation>There are no words yet.</translation>
    </message>
    <message>
        <source>저장</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>더하기</source>
        <translation>Add</translation>
    </message>
    <message>
        <source>낱말은 보통 글자로 {}자까지만 쓸 수 있어요.</source>
        <translation>An entry has up to {} ordinary characters.</translation>
    </message>
    <message>
        <source>기억했어요: {entry}</source>
        <translation>Remembered: {entry}</translation>
    </message>
    <message>
        <source>지웠어요: {entry}</source>
        <translation>Removed: {entry}</translation>
    </message>
    <message>
        <source>낱말 목록 (*.txt)</source>
        <translation>Word lists (*.txt)</translation>
    </message>
    <message>
        <source>메모장에서 인코딩을 UTF-8로 골라 다시 저장한 다음 불러와 주세요.</source>
        <translation>Save the file again with the encoding UTF-8, then load it.</translation>
    </message>
    <message>
        <source>{}번째 줄은 낱말이 아니에요. 한 줄에 하나씩 적어 주세요.</source>
        <translation>Line {} is not a word. Put one entry on each line.</translation>
    </message>
    <message>
        <source>그 파일을 열 수 없어요.</source>
        <translation>That file cannot be opened.</translation>
    </message>
    <message>
        <source>낱말 {:,}개를 불러왔어요.</source>
        <translation>Words loaded: {:,}</translation>
    </message>
    <message>
        <source>그 파일에는 낱말이 없어요.</source>
        <translation>That file holds no words.</translation>
    </message>
</context>
<context>
    <name>_Row</name>
    <message>
        <source>바꾸기</source>
        <translation>Change</translation>
    </message>
    <message>
        <source>지우기</source>
        <translation>Remove</translation>
    </message>
</context>
</TS>
