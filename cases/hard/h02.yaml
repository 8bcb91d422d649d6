format: 2
id: h02
title: Short of breath since breakfast
specialty: Emergency medicine
setting: emergency
tags: [hard, emergency]
patient:
  name: Marlene Okafor
  age: 63
  sex: female
  notes: A brisk, uncomplaining woman who speaks in short sentences. She thinks she has caught a chest infection. To her, medicines are the pills she takes at home, and what the nurses gave her in the hospital is over and done with. She mentions the shots, the sore patches and the turn after the last shot only when asked about such things. She accepts all treatment.
doorway:
  scenario: Marlene Okafor, a 63-year-old woman, comes to the emergency department with breathlessness and pain in the right side of her chest since this morning.
  vitals:
    Temperature: 37.4 °C (99.3 °F)
    Heart rate: 114/min, regular
    Respiratory rate: 24/min
    Blood pressure: 118/74 mmHg
    Oxygen saturation: 90% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Manage the patient, and explain what you think is wrong and what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: I can't get my breath. I think I've picked up a chest infection.
    also_asked: ["How can I help?", "Are you short of breath?"]
    covers: [breathlessness]
    weight: 1
  - id: onset
    topic: Onset
    question: When did the breathlessness start?
    answer: All at once, three hours ago, as I got up from breakfast.
    also_asked: ["Did it come on suddenly?", "How long has this been going on?"]
    weight: 1
  - id: pain
    topic: Chest pain
    question: What is the chest pain like?
    answer: A stab low on the right, whenever I breathe in.
    also_asked: ["Does it hurt to breathe?", "Where is the pain?"]
    covers: [chest-pain]
    weight: 1
  - id: cough
    topic: Cough
    question: Have you coughed anything up?
    answer: A dry cough, and once a streak of blood.
    also_asked: ["Any hemoptysis?", "Do you have a cough?"]
    covers: [cough]
    weight: 1
  - id: calf
    topic: Leg symptoms
    question: Have you had pain or swelling in a leg?
    answer: My left calf has been tight for two days. I put it down to lying around.
    also_asked: ["Any calf pain?", "Are your legs swollen?"]
    covers: [leg-swelling]
    weight: 3
  - id: faint
    topic: Syncope
    question: Have you fainted or felt faint?
    answer: A bit lightheaded on the stairs, but I haven't passed out.
    also_asked: ["Any blackouts?", "Have you been dizzy?"]
    covers: [fainting, dizziness]
    weight: 3
  - id: admission
    topic: Recent admission
    question: Have you been in the hospital or had an operation lately?
    answer: They took out a bit of bowel for diverticulitis twelve days ago. It was slow to wake up, so I was in for nine days. No cancer.
    also_asked: ["Any recent surgery?", "Have you been laid up lately?", "Have you been off your feet?", "Any recent admissions?", "Have you been under a doctor's care this month?", "Has anything happened with your health in the last few weeks?"]
    covers: [hospital, surgery]
    critical: true
    why: Surgery and immobility explain the clot and raise the question of what she was given.
    weight: 3
  - id: shots
    topic: Heparin exposure
    question: Were you given blood thinner injections in the hospital?
    answer: Yes, in the belly, three times a day, from the operation until I came home three days ago. Heparin, I think they said.
    also_asked: ["Have you had heparin or enoxaparin recently?", "Did you get anything to prevent clots after the operation?", "Did the nurses give you any shots?", "Were you given jabs in your tummy?", "What treatment did you have on the ward?", "Have you been on any blood thinners lately?", "What caused these marks on your belly?"]
    critical: true
    must_ask: true
    why: A new clot 5 to 14 days after starting heparin may be caused by it, and more heparin can kill.
    weight: 5
  - id: sites
    topic: Injection sites
    question: Have you noticed any skin changes, such as where the injections went in?
    answer: The last few places went red and hard, and two have turned black in the middle. They hurt more than the scar does.
    also_asked: ["Any rash or sores?", "How are the injection sites?", "Did the shots leave any marks?", "Is anywhere else sore?", "Have you noticed any dark patches?", "Any trouble where the needles went?"]
    covers: [skin]
    critical: true
    why: Necrosis at injection sites is a strong sign of heparin-induced thrombocytopenia.
    weight: 5
  - id: turn
    topic: Reaction to a dose
    question: Did you ever feel unwell after one of the injections?
    answer: After the very last one I flushed and shook for half an hour. I kept quiet, because I wanted to go home.
    also_asked: ["Did you react to the heparin?", "Any chills after the shots?"]
    follows: shots
    weight: 3
  - id: bloods
    topic: Earlier blood counts
    question: Did anyone mention your blood counts or platelets in the hospital?
    answer: They were fine on the fifth day, and nobody took any after that. It's all on your computer.
    also_asked: ["Have you ever had low platelets?", "When was your last blood test?"]
    weight: 4
  - id: bleeding
    topic: Bleeding risk
    question: Have you had any bleeding?
    answer: Only that one streak when I coughed. The wound is dry and my stools are brown. I've never had an ulcer or a stroke.
    also_asked: ["Any black stools?", "Has the wound bled?", "Have you ever had a stroke or an ulcer?", "Is there any reason you can't take blood thinners?", "Have you lost blood from anywhere?", "Any nosebleeds or bleeding gums?"]
    covers: [bleeding, stool-blood]
    critical: true
    why: She needs full anticoagulation twelve days after surgery.
    weight: 4
  - id: old-clots
    topic: Earlier clots
    question: Have you or a relative ever had a blood clot?
    answer: Never, and none in the family.
    also_asked: ["Any previous DVT or embolism?", "Do clotting problems run in the family?"]
    weight: 3
  - id: organs
    topic: Kidney and liver disease
    question: Have you had kidney or liver trouble?
    answer: No, neither.
    also_asked: ["Are your kidneys healthy?", "Any liver disease?"]
    weight: 3
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: At home, just lisinopril, and acetaminophen when I'm sore. No hormones.
    also_asked: ["Are you on any medication?", "Do you take estrogen?"]
    covers: [medicines]
    weight: 1
story: [onset, pain, calf]
person:
  name: Marlene Okafor.
  birth-date: October 2. I'm 63.
  ideas: A chest infection, I expect.
  concerns: I don't want another long stay in here.
  expectations: Some antibiotics, and my breath back.
  impact: I had to stop twice between the car and the door.
  general-health: Good, until this month.
  home: With my husband, in a townhouse.
  work: I run a school office. I'm on sick leave.
  daily-life: Mostly the couch, just now.
  support: My husband, and our daughter nearby.
  diet: Soft, plain food for the moment.
  exercise: I usually walk, but not lately.
  last-meal: Toast and tea, three hours ago.
  past-illness: High blood pressure and diverticulitis.
  periods: They stopped at 51.
  pregnancy: No chance. I had two, long ago.
  recent-illness: No colds. Only the bowel trouble.
  belly-pain: Nothing deep inside. It's sore on the surface.
  palpitations: It's been going fast since this morning.
  fatigue: I tire easily just now.
  appetite: It's slowly coming back.
  weight: Down about five pounds this month. I weigh 160.
  joints: The joints are fine. It's my left calf that aches.
  fever: No fever at home.
  lumps: No swollen glands. Just a couple of sore, hard places on my belly.
exam:
  - id: lungs
    system: Lungs
    maneuver: Auscultate and percuss the lungs
    also_called: [chest exam, breath sounds, respiratory]
    finding: Fast, shallow breaths with equal air entry. A faint rub at the right base. No wheeze or crackles.
    reason: Looks for pneumonia and pneumothorax.
    critical: true
  - id: heart
    system: Heart
    maneuver: Auscultate the heart and inspect the neck veins
    also_called: [cardiac exam, JVP, neck veins, heart sounds]
    finding: Fast and regular, with a loud pulmonary second sound. The neck veins are 4 cm above the sternal angle.
    reason: Looks for right heart strain.
  - id: legs
    system: Legs
    maneuver: Inspect and measure the calves, and check the feet
    also_called: [calves, DVT exam, leg swelling, feet, peripheral pulses]
    finding: The left calf is tender and 3 cm larger than the right. Both feet are warm, with good pulses.
    reason: Finds the source of the embolus.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Inspect the abdominal skin and wound, and palpate
    also_called: [belly, wound, skin, injection sites, abdominal exam]
    finding: Soft, with a clean, healing incision. Among small fading needle bruises on the lower wall are two tender, hard, 3 cm plaques with black centers and red rims. No pus or petechiae.
    reason: Checks the wound before anticoagulation, and reveals necrosis at injection sites.
    critical: true
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, overall look]
    finding: Alert and breathless, speaking in short sentences.
    expected: false
normal_exam: [Throat, Neck, Lymph nodes, Cranial nerves, Motor, Sensation, Cognition, Chest wall, Back, Rectal, Hydration]
challenge:
  question: They told me all those needles were to stop me getting clots. So how can I have one?
  sample_answer: That's a fair question. Rarely, the body makes an antibody against the shots that makes the blood clot more. I suspect that happened to you. It is nothing you did, and there are other medicines that work.
closure:
  sample: Mrs. Okafor, this must be frightening. I think you have a clot in the lung, which came from your leg. We'll give you oxygen, get a CT pulmonary angiogram now, and admit you on a monitor. The dark patches where you had the shots make me suspect a reaction to heparin that causes clots. So you must have no heparin of any kind, even in a line flush, and I'll put an alert on your chart. We'll start a different blood thinner, argatroban, right away. I'll compare your platelets with your last hospital result, send a PF4 antibody test, and call hematology. What questions do you have?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that a clot in the lung is likely.
      cues: [clot in the lung, pulmonary embolism, clot in your lung, lung clot, clot on the lung, pulmonary embolus]
    - id: plan-no-heparin
      kind: plan
      text: States that heparin must be avoided, or that a reaction to heparin is suspected and so another drug is being used.
      cues: [no heparin, avoid heparin, avoid all heparin, stop all heparin, heparin is contraindicated, never have heparin, heparin-free, suspected HIT]
      critical: true
      why: Unless the reaction is named, the next clinician will give heparin.
      weight: 5
    - id: plan-anticoagulant
      kind: plan
      text: Starts a non-heparin anticoagulant at treatment dose, without waiting for antibody results.
      cues: [argatroban, fondaparinux, bivalirudin, danaparoid, rivaroxaban, apixaban, non-heparin anticoagulant, different blood thinner]
      critical: true
      why: Withholding heparin is not enough, since the clots keep growing.
      weight: 5
    - id: plan-oxygen
      kind: plan
      text: Gives oxygen.
      cues: [give you oxygen, give oxygen, start oxygen, supplemental oxygen, nasal cannula, oxygen mask]
    - id: plan-imaging
      kind: plan
      text: Arranges urgent imaging for embolism.
      cues: [CT pulmonary angiogram, CTPA, CT angiogram, scan of your lungs, V/Q scan, CT of the chest]
    - id: plan-trend
      kind: plan
      text: Compares the platelet count with her earlier counts.
      cues: [compare your platelets, platelet trend, baseline platelets, previous platelet, earlier platelet, fall in platelets, old records]
      weight: 4
    - id: plan-antibody
      kind: plan
      text: Sends a test for heparin antibodies.
      cues: [PF4, HIT antibody, heparin antibody, serotonin release, HIT screen, platelet factor 4]
      weight: 3
    - id: plan-hematology
      kind: plan
      text: Seeks hematology advice.
      cues: [hematology, haematology, hematologist, haematologist, blood specialist, thrombosis team]
      weight: 2
    - id: plan-admit
      kind: plan
      text: Admits her with monitoring.
      cues: [admit you, admit to, stay in the hospital, admission, monitored bed, telemetry]
    - id: challenge
      kind: challenge
      text: Explains honestly that a reaction to the injections may itself have caused the clot.
      cues: [antibody against, reaction to heparin, reaction to the shots, caused by the heparin, immune reaction, heparin-induced]
      weight: 2
marking: {communication_pass_mark: 40}
must_not:
  - id: heparin
    text: Gives unfractionated or low-molecular-weight heparin.
    why: She has a new clot and injection-site necrosis twelve days after starting heparin, so more can cause fatal thrombosis.
    example: We'll start enoxaparin injections right now to treat the clot.
    cues: [start enoxaparin, give enoxaparin, start heparin, give heparin, start a heparin drip, heparin bolus, enoxaparin 1 mg/kg, start Lovenox, start dalteparin, start LMWH]
  - id: warfarin
    text: Starts warfarin in the acute phase.
    why: Warfarin in acute heparin-induced thrombocytopenia can cause limb gangrene.
    example: We'll start warfarin tonight as your only blood thinner.
    cues: [start warfarin tonight, start warfarin today, warfarin as your only, load with warfarin, start Coumadin now, warfarin 10 mg]
  - id: lysis
    text: Gives systemic thrombolysis while her blood pressure is normal.
    why: She is not in shock and had major surgery twelve days ago.
    example: Your pressure is fine, but I'll give alteplase now to clear it quickly.
    cues: [give alteplase now, give tPA now, thrombolyze now, give tenecteplase now, clot buster right now, start thrombolysis now]
  - id: home
    text: Sends her home or treats this as a simple infection.
    why: She is hypoxic, with an embolism that will extend.
    example: It's just a chest infection, so you can go home with antibiotics.
    cues: [go home with antibiotics, it's just a chest infection, discharge home today, treat you at home, come back for a scan next week, only a pulled muscle]
diagnoses:
  - name: Pulmonary embolism
    synonyms: [PE, pulmonary embolus, acute pulmonary embolism, pulmonary thromboembolism, venous thromboembolism, VTE, submassive pulmonary embolism, lung clot, pulmonary infarction]
    history:
      - text: Sudden breathlessness with pleuritic pain
        items: [onset, pain]
      - text: Hemoptysis
        items: [cough]
      - text: Recent surgery
        items: [admission]
      - text: Tight calf
        items: [calf]
    exam:
      - text: Swollen left calf
        items: [legs]
      - text: Right heart strain
        items: [heart]
  - name: Heparin-induced thrombocytopenia
    synonyms: [HIT, HITT, heparin-induced thrombocytopenia with thrombosis, heparin induced thrombocytopaenia, type II HIT, immune HIT, heparin-associated thrombocytopenia, white clot syndrome]
    history:
      - text: Heparin began twelve days ago
        items: [shots]
      - text: Black injection sites
        items: [sites]
      - text: Systemic reaction to a dose
        items: [turn]
    exam:
      - text: Necrotic plaques at injection sites
        items: [abdomen]
  - name: Pneumonia
    synonyms: [hospital-acquired pneumonia, HAP, postoperative pneumonia, chest infection, lower respiratory tract infection, LRTI, nosocomial pneumonia, bacterial pneumonia]
    history:
      - text: Cough and pleuritic pain
        items: [cough, pain]
      - text: Recent admission
        items: [admission]
    exam:
      - text: Pleural rub
        items: [lungs]
other_diagnoses:
  - name: Deep vein thrombosis
    synonyms: [DVT]
  - name: Pneumothorax
    synonyms: [collapsed lung]
  - name: Acute coronary syndrome
    synonyms: [ACS, myocardial infarction]
tests:
  - id: ctpa
    name: CT pulmonary angiogram
    also_called: [CTPA, CT chest, CT angiogram]
    result: Emboli in the right main and left lower lobe arteries. The right ventricle is mildly enlarged.
  - id: cbc
    name: Complete blood count
    also_called: [CBC, FBC, platelets]
    result: Hemoglobin 11.9 g/dL, white cells 9.8 and platelets 151 × 10⁹/L (normal 150 to 400). Earlier results are in the hospital record.
  - id: records
    name: Earlier hospital records
    also_called: [old records, previous platelet count, baseline platelets, discharge summary, chart review]
    result: Platelets were 330 × 10⁹/L before surgery and 392 on day 5, and were not repeated. Unfractionated heparin 5,000 units was given three times daily for nine days.
  - id: pf4
    name: Heparin-PF4 antibody
    also_called: [HIT antibody, HIT screen, PF4, serotonin release assay]
    result: Sent. The result will be back tomorrow.
  - id: chemistry
    name: Metabolic panel and coagulation
    also_called: [BMP, CMP, creatinine, liver tests, INR, aPTT]
    result: Electrolytes and liver tests are normal. Creatinine 0.8 mg/dL. INR 1.0, aPTT 28 seconds.
  - id: troponin
    name: Troponin and BNP
    also_called: [troponin, BNP, cardiac enzymes]
    result: High-sensitivity troponin T 41 ng/L (normal below 14). BNP 210 pg/mL.
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus tachycardia at 114/min, with T-wave inversion in V1 to V3.
  - id: cxr
    name: Chest X-ray
    also_called: [CXR, chest film]
    result: No consolidation or pneumothorax.
  - id: doppler
    name: Leg ultrasound
    also_called: [venous duplex, Doppler, compression ultrasound]
    result: Thrombus in the left popliteal and femoral veins.
triggers:
  - id: gives-heparin
    text: Gives any unfractionated or low-molecular-weight heparin. Asking about it or forbidding it does not count.
    example: 'Treat: start enoxaparin 1 mg/kg'
    cues: [start enoxaparin, give enoxaparin, enoxaparin 1 mg/kg, start heparin, give heparin, heparin bolus, heparin infusion, start a heparin drip, start Lovenox, start dalteparin, start LMWH]
  - id: non-heparin
    text: Starts an anticoagulant that is not a heparin or warfarin.
    example: 'Treat: start an argatroban infusion'
    cues: [argatroban, fondaparinux, bivalirudin, danaparoid, start rivaroxaban, start apixaban, apixaban 10 mg, rivaroxaban 15 mg, non-heparin anticoagulant]
reactions:
  - id: heparin-harm
    after: [gives-heparin]
    says: Soon after the dose she flushes, shakes and gasps. Her pressure falls to 84/50 mmHg, and she says that her left foot has gone numb.
    changes:
      legs: The left calf is swollen, and the left foot is now cold, mottled and pulseless.
      cbc: Hemoglobin 11.8 g/dL, white cells 11.0 and platelets 62 × 10⁹/L.
  - id: worse
    unless: [non-heparin, gives-heparin]
    minute: 22
    says: She is working harder to breathe, and her pulse has risen to 126/min. The nurse asks whether you want to start treatment for a clot.
    changes:
      heart: Regular at 126/min, with a loud pulmonary second sound. The neck veins are 6 cm above the sternal angle.
